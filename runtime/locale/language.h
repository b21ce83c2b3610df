#pragma once

#include "runtime/base/fields.h"
#include "runtime/base/index.h"
#include "runtime/locale/plural_rules.h"

namespace befall {

/// What a pack knows of a language, so that a game needs no ICU.
struct Language {
    std::string tag;
    PluralRules cardinals;
    PluralRules ordinals;
    std::string decimal = ".";
    std::string group = ",";
    std::string minus = "-";
    std::vector<std::string> digits; ///< empty for 0 to 9
    std::size_t firstGroup = 3;      ///< 0 for no grouping
    std::size_t laterGroups = 3;
    std::size_t minimumGrouping = 1; ///< how many digits must stand before the first separator
    std::string percent = "#%";      ///< `#` stands for the number
    std::string passageGap = " ";
    std::vector<Index> fallbacks; ///< itself, its parents (`pt` for `pt-BR`), then the source language

    [[nodiscard]] std::string format(double number, bool grouped = true) const;
};

/// The first is the source language; there is always one.
[[nodiscard]] std::vector<Language> readLanguages(Fields& head);

/// The one that best serves a reader of `tag`, which may also be a system's name for a locale.
[[nodiscard]] std::optional<Index> findLanguage(const std::vector<Language>& languages, std::string_view tag);

/// Plain words for each language of the pack; an empty one is missing.
struct Label {
    std::vector<std::string> byLanguage;

    [[nodiscard]] const std::string& in(const Language& language, const std::string& fallback) const;
    /// The result may be the fallback itself, so that must outlive it.
    void in(const Language& language, std::string&& fallback) const = delete;
};

} // namespace befall
