#include "runtime/locale/language.h"

#include "runtime/base/names.h"
#include "runtime/locale/language_tag.h"

namespace befall {
namespace {

std::vector<Index> lineage(const std::vector<Language>& languages, std::string_view tag) {
    std::vector<Index> found;
    for (auto parts = split(comparableTag(tag), '-'); !parts.empty(); parts.pop_back()) {
        const std::string wanted = join(parts, "-");
        for (Index i = 0; i < languages.size(); ++i)
            if (comparableTag(languages[i].tag) == wanted) found.push_back(i);
    }
    return found;
}

PluralRules readRules(Fields& fields, std::string_view key) {
    PluralRules rules;
    fields.eachMember(key, [&](const std::string& keyword, const Json& rule, const std::string& pointer) {
        if (!rule.is_string() || !rules.add(keyword, rule.get<std::string>()))
            fields.report.error("bad-value", pointer, Notice("This is not a CLDR plural rule."));
    });
    return rules;
}

} // namespace

std::string Language::format(double number, bool grouped) const {
    const Decimal shown(number);
    std::string text = shown.negative ? minus : "";
    const auto append = [&](char digit) {
        if (digits.empty())
            text += digit;
        else
            text += digits[static_cast<std::size_t>(digit - '0')];
    };
    std::size_t left = shown.whole.size();
    const bool hasGroups = grouped && firstGroup > 0 && left >= firstGroup + minimumGrouping;
    for (const char digit : shown.whole) {
        append(digit);
        --left;
        if (hasGroups && left >= firstGroup && (left - firstGroup) % laterGroups == 0) text += group;
    }
    if (!shown.fraction.empty()) text += decimal;
    for (const char digit : shown.fraction) append(digit);
    return text;
}

std::vector<Language> readLanguages(Fields& head) {
    std::vector<Language> languages;
    head.eachObject("languages", [&](Fields& fields) {
        Language& language = languages.emplace_back();
        language.tag = fields.text("tag");
        language.cardinals = readRules(fields, "cardinals");
        language.ordinals = readRules(fields, "ordinals");
        language.decimal = fields.text("decimal", ".");
        language.group = fields.text("group", ",");
        language.minus = fields.text("minus", "-");
        language.digits = fields.texts("digits");
        if (language.digits.size() != 10) language.digits.clear();
        const auto digitCount = [&](std::string_view key, double usual, double fewest) {
            return static_cast<std::size_t>(std::clamp(fields.number(key).value_or(usual), fewest, 100.0));
        };
        language.firstGroup = digitCount("first_group", 3, 0);
        language.laterGroups = digitCount("later_groups", 3, 1);
        language.minimumGrouping = digitCount("min_grouping", 1, 1);
        language.percent = fields.text("percent", "#%");
        language.passageGap = fields.text("passage_gap", " ");
    });
    if (languages.empty()) languages.emplace_back().tag = "en";
    for (Language& language : languages) {
        language.fallbacks = lineage(languages, language.tag);
        language.fallbacks.push_back(0);
    }
    return languages;
}

std::optional<Index> findLanguage(const std::vector<Language>& languages, std::string_view tag) {
    // A game may name its language on every call, and mostly spells it as the pack does.
    if (const auto same = std::ranges::find(languages, tag, &Language::tag); same != languages.end())
        return static_cast<Index>(same - languages.begin());
    std::optional<Index> best;
    int bestFit = 0;
    for (Index i = 0; i < languages.size(); ++i) {
        const int fit = languageFit(tag, languages[i].tag);
        if (fit <= bestFit) continue;
        best = i;
        bestFit = fit;
    }
    return best;
}

Label Label::read(const Json& json, const std::vector<Language>& languages) {
    Label label;
    for (Index i = 0; i < languages.size(); ++i) {
        label.byLanguage.push_back(stringIn(json, languages[i].tag));
        for (const bool isTrait : {false, true})
            for (const auto& item : member(json, languages[i].tag + (isTrait ? ":traits" : ":forms")).items())
                if (item.value().is_string()) label.grammar[{i, isTrait, item.key()}] = item.value().get<std::string>();
    }
    return label;
}

const std::string* Label::find(const Language& language, bool isTrait, const std::string& name) const {
    for (const Index candidate : language.fallbacks) {
        if (candidate >= byLanguage.size() || byLanguage[candidate].empty()) continue;
        const auto found = grammar.find({candidate, isTrait, name});
        return found == grammar.end() || found->second.empty() ? nullptr : &found->second;
    }
    return nullptr;
}

const std::string& Label::in(const Language& language, const std::string& fallback) const {
    const auto found = std::ranges::find_if(language.fallbacks, [&](Index candidate) {
        return candidate < byLanguage.size() && !byLanguage[candidate].empty();
    });
    return found == language.fallbacks.end() ? fallback : byLanguage[*found];
}

} // namespace befall
