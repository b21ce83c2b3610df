#include "runtime/text/language.h"

#include "runtime/base/names.h"

namespace befall {
namespace {

std::string comparable(std::string_view tag) {
    std::string folded(tag);
    for (char& c : folded) {
        if (c == '_') c = '-';
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return folded;
}

std::vector<Index> lineage(const std::vector<Language>& languages, std::string_view tag) {
    std::vector<Index> found;
    for (auto parts = split(comparable(tag), '-'); !parts.empty(); parts.pop_back()) {
        const std::string wanted = join(parts, "-");
        for (Index i = 0; i < languages.size(); ++i)
            if (comparable(languages[i].tag) == wanted) found.push_back(i);
    }
    return found;
}

PluralRules readRules(Fields& fields, std::string_view key) {
    PluralRules rules;
    fields.eachMember(key, [&](const std::string& keyword, const Json& rule, const std::string& pointer) {
        if (!rule.is_string() || !rules.add(keyword, rule.get<std::string>()))
            fields.report().error("bad-value", pointer, "This is not a CLDR plural rule.");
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
    for (const char digit : shown.whole) {
        append(digit);
        --left;
        if (grouped && firstGroup > 0 && left >= firstGroup && (left - firstGroup) % laterGroups == 0) text += group;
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
        language.firstGroup = static_cast<std::size_t>(std::max(0.0, fields.number("first_group").value_or(3)));
        language.laterGroups = static_cast<std::size_t>(std::max(1.0, fields.number("later_groups").value_or(3)));
    });
    if (languages.empty()) languages.emplace_back().tag = "en";
    for (Language& language : languages) {
        language.fallbacks = lineage(languages, language.tag);
        language.fallbacks.push_back(0);
    }
    return languages;
}

std::optional<Index> findLanguage(const std::vector<Language>& languages, std::string_view tag) {
    const std::vector<Index> found = lineage(languages, tag);
    if (found.empty()) return std::nullopt;
    return found.front();
}

const std::string& Label::in(const Language& language, const std::string& fallback) const {
    const auto found = std::ranges::find_if(language.fallbacks, [&](Index candidate) {
        return candidate < byLanguage.size() && !byLanguage[candidate].empty();
    });
    return found == language.fallbacks.end() ? fallback : byLanguage[*found];
}

} // namespace befall
