#include "model/text/locale_data.h"

#include "model/text/utf8.h"
#include "runtime/base/names.h"
#include "runtime/locale/language_tag.h"

#include <mutex>
#include <set>
#include <span>
#include <unicode/dcfmtsym.h>
#include <unicode/decimfmt.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>
#include <unicode/resbund.h>

namespace befall {
namespace {

icu::Locale localeOf(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::Locale::forLanguageTag(tag, status);
}

/// `table` is `locales` or `locales_ordinals`. ICU does no fallback in this bundle, so it is done here.
Json pluralRules(const icu::Locale& locale, const char* table) {
    Json rules = Json::object();
    for (auto parts = split(locale.getBaseName(), '_'); !parts.empty(); parts.pop_back()) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUResourceBundlePointer plurals(ures_openDirect(nullptr, "plurals", &status));
        const icu::ResourceBundle root(plurals.getAlias(), status);
        const std::string setName = utf8(root.get(table, status).getStringEx(join(parts, "_").c_str(), status));
        const icu::ResourceBundle set = root.get("rules", status).get(setName.c_str(), status);
        if (status > U_ZERO_ERROR) continue;
        for (int i = 0; i < set.getSize(); ++i) {
            const icu::ResourceBundle rule = set.get(i, status);
            std::string text = utf8(rule.getString(status));
            text.resize(std::min(text.size(), text.find('@')));
            text.erase(text.find_last_not_of(' ') + 1);
            if (!text.empty()) rules[rule.getKey()] = text;
        }
        break;
    }
    return rules;
}

std::unique_ptr<icu::PluralRules> rulesOf(const std::string& tag, bool ordinal) {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::PluralRules>(
        icu::PluralRules::forLocale(localeOf(tag), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
}

/// CLDR's minimumGroupingDigits, which ICU shows only by what it does.
int minimumGroupingOf(const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const auto format = icu::number::NumberFormatter::withLocale(locale);
    int fewest = 1;
    for (int number = 1000; number < 1'000'000; number *= 10, ++fewest) {
        const auto written = [&](UNumberGroupingStrategy grouping) {
            return format.grouping(grouping).formatInt(number, status).toString(status);
        };
        if (written(UNUM_GROUPING_AUTO) == written(UNUM_GROUPING_ON_ALIGNED)) break;
    }
    return fewest;
}

/// Between its sentences.
bool hasSpaces(const std::string& tag) {
    const std::string likely = withLikelySubtags(tag);
    return std::ranges::none_of(std::array{"-Jpan", "-Hans", "-Hant"},
                                [&](const char* script) { return likely.find(script) != std::string::npos; });
}

bool isLanguage(const std::string& code) {
    icu::UnicodeString name;
    return !code.empty() && utf8(icu::Locale(code.c_str()).getDisplayLanguage(icu::Locale::getEnglish(), name)) != code;
}

/// For a country's code or a language's name, the language that is meant.
std::string languageMeantBy(const std::string& written) {
    for (const std::string& tag : knownLanguages())
        for (const std::string& name : {englishName(tag), nativeName(tag)})
            if (icu::UnicodeString::fromUTF8(name).caseCompare(icu::UnicodeString::fromUTF8(written),
                                                               U_FOLD_CASE_DEFAULT) == 0)
                return tag;
    if (written.size() != 2) return {};
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale likely = localeOf("und-" + written);
    likely.addLikelySubtags(status);
    return std::string_view(likely.getLanguage()) == "en" ? "" : likely.getLanguage();
}

std::string percentPattern(const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::NumberFormat> format(icu::NumberFormat::createPercentInstance(locale, status));
    const auto* decimal = dynamic_cast<const icu::DecimalFormat*>(format.get());
    if (!decimal) return "#%";
    icu::UnicodeString prefix;
    icu::UnicodeString suffix;
    return utf8(decimal->getPositivePrefix(prefix)) + '#' + utf8(decimal->getPositiveSuffix(suffix));
}

} // namespace

tl::expected<std::string, Notice> canonicalTag(const std::string& written) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(tagFromLocaleName(written), status);
    locale.canonicalize(status);
    auto tag = locale.toLanguageTag<std::string>(status);
    if (status <= U_ZERO_ERROR && isLanguage(locale.getLanguage())) return tag;
    const std::string meant = languageMeantBy(written);
    return tl::unexpected(
        Notice("%1 is not a language tag, such as en or pt-BR.", quote(written)) +
        (isLanguage(meant) ? Notice("Did you mean %1 (%2)?", quote(meant), englishName(meant)) : Notice()));
}

std::string nativeName(const std::string& tag) {
    const icu::Locale locale = localeOf(tag);
    icu::UnicodeString name;
    locale.getDisplayName(locale, name);
    return utf8(icu::UnicodeString(name, 0, 1).toUpper(locale) + name.tempSubString(1));
}

std::string englishName(const std::string& tag) {
    icu::UnicodeString name;
    return utf8(localeOf(tag).getDisplayName(icu::Locale::getEnglish(), name));
}

const std::vector<std::string>& knownLanguages() {
    static const std::vector<std::string> languages = [] {
        int count = 0;
        const icu::Locale* first = icu::Locale::getAvailableLocales(count);
        std::set<std::string> tags;
        for (const icu::Locale& locale : std::span(first, static_cast<std::size_t>(count)))
            tags.insert(locale.getLanguage());
        return std::vector(tags.begin(), tags.end());
    }();
    return languages;
}

std::string withLikelySubtags(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = localeOf(tag);
    locale.addLikelySubtags(status);
    return locale.toLanguageTag<std::string>(status);
}

bool isRightToLeft(const std::string& tag) { return localeOf(tag).isRightToLeft() != 0; }

const std::vector<std::string>& pluralKeywordsOf(const std::string& tag, bool ordinal) {
    static std::mutex guard;
    static std::map<std::pair<std::string, bool>, std::vector<std::string>> known;
    const std::scoped_lock lock(guard);
    std::vector<std::string>& keywords = known[{tag, ordinal}];
    if (!keywords.empty()) return keywords;
    constexpr int highest = 1000;
    const auto rules = rulesOf(tag, ordinal);
    for (int number = 0; number <= highest; ++number) keywords.push_back(rules ? utf8(rules->select(number)) : "other");
    return keywords;
}

const std::vector<PluralForm>& pluralFormsOf(const std::string& tag, bool ordinal) {
    static std::mutex guard;
    static std::map<std::pair<std::string, bool>, std::vector<PluralForm>> known;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = known.try_emplace({tag, ordinal});
    if (!isNew) return entry->second;
    constexpr int commonUpTo = 200;
    constexpr std::size_t mostSamples = 4;
    const auto rules = rulesOf(tag, ordinal);
    for (const std::string keyword : {"zero", "one", "two", "few", "many", "other"}) {
        PluralForm form{keyword, {}};
        const auto takes = [&](double number) { return rules && utf8(rules->select(number)) == keyword; };
        for (int number = ordinal ? 1 : 0; number <= commonUpTo && form.samples.size() < mostSamples; ++number)
            if (takes(number)) form.samples.push_back(number);
        form.isCommon = !form.samples.empty();
        for (const double rare : {1.5, 1e6})
            if (form.samples.empty() && takes(rare)) form.samples.push_back(rare);
        if (!form.samples.empty() || keyword == "other") entry->second.push_back(std::move(form));
    }
    return entry->second;
}

Json languageJson(const std::string& tag) {
    const icu::Locale locale = localeOf(tag);
    Json json = {{"tag", tag},
                 {"cardinals", pluralRules(locale, "locales")},
                 {"ordinals", pluralRules(locale, "locales_ordinals")}};
    if (!hasSpaces(tag)) json["passage_gap"] = "";
    // For a language without number data ICU would use this machine's locale, and packs would differ between machines.
    const bool hasNumbers = std::ranges::binary_search(knownLanguages(), std::string(locale.getLanguage()));
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::NumberFormat> format(
        icu::NumberFormat::createInstance(hasNumbers ? locale : icu::Locale::getRoot(), status));
    const auto* decimal = dynamic_cast<const icu::DecimalFormat*>(format.get());
    if (!decimal) return json;
    using Symbols = icu::DecimalFormatSymbols;
    const Symbols& symbols = *decimal->getDecimalFormatSymbols();
    icu::UnicodeString minus;
    json["decimal"] = utf8(symbols.getSymbol(Symbols::kDecimalSeparatorSymbol));
    json["group"] = utf8(symbols.getSymbol(Symbols::kGroupingSeparatorSymbol));
    json["minus"] = utf8(decimal->getNegativePrefix(minus));
    json["first_group"] = decimal->isGroupingUsed() != 0 ? decimal->getGroupingSize() : 0;
    json["later_groups"] =
        decimal->getSecondaryGroupingSize() > 0 ? decimal->getSecondaryGroupingSize() : decimal->getGroupingSize();
    if (const int fewest = minimumGroupingOf(locale); hasNumbers && fewest > 1) json["min_grouping"] = fewest;
    if (const std::string percent = percentPattern(hasNumbers ? locale : icu::Locale::getRoot()); percent != "#%")
        json["percent"] = percent;
    if (utf8(symbols.getSymbol(Symbols::kZeroDigitSymbol)) == "0") return json;
    for (int digit = 0; digit < 10; ++digit) {
        icu::UnicodeString shown;
        json["digits"].push_back(utf8(decimal->format(digit, shown)));
    }
    return json;
}

} // namespace befall
