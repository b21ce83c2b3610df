#pragma once

#include "runtime/base/json.h"

#include <tl/expected.hpp>

namespace befall {

/// The BCP 47 spelling of `uk_UA`, `pt-br` or `iw`; or why it is no language, with a suggestion.
[[nodiscard]] tl::expected<std::string, std::string> canonicalTag(const std::string& written);

/// The language's name in that language.
[[nodiscard]] std::string nativeName(const std::string& tag);
[[nodiscard]] std::string englishName(const std::string& tag);
/// Every language that ICU has data for, without regions.
[[nodiscard]] std::vector<std::string> knownLanguages();

/// Plural rules and number symbols, as a pack carries them.
[[nodiscard]] Json languageJson(const std::string& tag);

} // namespace befall
