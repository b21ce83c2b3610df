#pragma once

#include <string>

namespace befall {

/// The tag of the language that a table's heading or a user names: `uk_UA`, `Ukrainian(uk)`, `Українська`,
/// `Portuguese (Brazil)` or `Simplified Chinese`. Empty if it is none.
[[nodiscard]] std::string languageNamed(const std::string& words);

} // namespace befall
