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

/// For a table's heading or a file's name: `uk_UA`, `Ukrainian(uk)`, `Ukrainian` or `Українська`. Empty if it is none.
[[nodiscard]] std::string languageNamed(const std::string& words);

struct PluralForm {
    std::string keyword;
    std::vector<double> samples; ///< the first few numbers that take it
    bool isCommon = false;       ///< some whole number up to 200 takes it
};
/// In the order zero, one, two, few, many, other.
[[nodiscard]] const std::vector<PluralForm>& pluralFormsOf(const std::string& tag, bool ordinal);

/// Plural rules and number symbols, as a pack carries them.
[[nodiscard]] Json languageJson(const std::string& tag);

} // namespace befall
