#pragma once

#include "runtime/base/fields.h"
#include "runtime/base/index.h"
#include "runtime/locale/plural_rules.h"

#include <map>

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
    /// Forms and traits: by language, whether it is a trait, and the translator's name for it.
    std::map<std::tuple<Index, bool, std::string>, std::string> grammar = {};

    /// From a text for each language's tag. The forms and traits of `pl` stand under `pl:forms` and `pl:traits`.
    [[nodiscard]] static Label read(const Json& json, const std::vector<Language>& languages);
    /// In the language whose words are shown; null if it has none.
    [[nodiscard]] const std::string* find(const Language& language, bool isTrait, const std::string& name) const;

    [[nodiscard]] const std::string& in(const Language& language, const std::string& fallback) const;
    /// The result may be the fallback itself, so that must outlive it.
    void in(const Language& language, std::string&& fallback) const = delete;
};

} // namespace befall
