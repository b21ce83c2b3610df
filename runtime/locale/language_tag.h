#pragma once

#include <string>
#include <string_view>

namespace befall {

/// A system's or gettext's name for a locale, such as `pt_BR.UTF-8` or `sr_RS@latin`, as a BCP 47 tag.
[[nodiscard]] std::string tagFromLocaleName(std::string_view name);
/// Likewise, and in small letters.
[[nodiscard]] std::string comparableTag(std::string_view name);

/// How well a text in `offered` serves a reader of `wanted`. Higher is better, and 0 is not at all.
[[nodiscard]] int languageFit(std::string_view wanted, std::string_view offered);

} // namespace befall
