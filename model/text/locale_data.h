#pragma once

#include "runtime/base/json.h"
#include "runtime/base/notice.h"

#include <tl/expected.hpp>

namespace befall {

/// The BCP 47 spelling of `uk_UA`, `pt-br`, `sr@latin` or `iw`; or why it is no language, with a suggestion.
[[nodiscard]] tl::expected<std::string, Notice> canonicalTag(const std::string& written);

/// The language's name in that language.
[[nodiscard]] std::string nativeName(const std::string& tag);
[[nodiscard]] std::string englishName(const std::string& tag);
/// Every language that ICU has data for, without regions.
[[nodiscard]] const std::vector<std::string>& knownLanguages();
/// `zh-TW` gives `zh-Hant-TW`.
[[nodiscard]] std::string withLikelySubtags(const std::string& tag);
[[nodiscard]] bool isRightToLeft(const std::string& tag);

struct PluralForm {
    std::string keyword;
    std::vector<double> samples; ///< the first few numbers that take it
    bool isCommon = false;       ///< some whole number up to 200 takes it
};
/// In the order zero, one, two, few, many, other.
[[nodiscard]] const std::vector<PluralForm>& pluralFormsOf(const std::string& tag, bool ordinal);
/// The form that each whole number from 0 to 1,000 takes.
[[nodiscard]] const std::vector<std::string>& pluralKeywordsOf(const std::string& tag, bool ordinal = false);

/// Plural rules and number symbols, as a pack carries them.
[[nodiscard]] Json languageJson(const std::string& tag);

} // namespace befall
