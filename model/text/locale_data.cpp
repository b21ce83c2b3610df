#include "model/text/locale_data.h"

#include "model/text/utf8.h"
#include "runtime/base/names.h"

#include <mutex>
#include <set>
#include <span>
#include <unicode/dcfmtsym.h>
#include <unicode/decimfmt.h>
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

} // namespace

tl::expected<std::string, std::string> canonicalTag(const std::string& written) {
    std::string dashed = written;
    std::ranges::replace(dashed, '_', '-');
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(dashed, status);
    locale.canonicalize(status);
    auto tag = locale.toLanguageTag<std::string>(status);
    if (status <= U_ZERO_ERROR && isLanguage(locale.getLanguage())) return tag;
    const std::string meant = languageMeantBy(written);
    return tl::unexpected(
        inQuotes(written) + " is not a language tag, such as en or pt-BR." +
        (isLanguage(meant) ? " Did you mean " + inQuotes(meant) + " (" + englishName(meant) + ")?" : ""));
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

std::vector<std::string> knownLanguages() {
    int count = 0;
    const icu::Locale* first = icu::Locale::getAvailableLocales(count);
    std::set<std::string> tags;
    for (const icu::Locale& locale : std::span(first, static_cast<std::size_t>(count)))
        tags.insert(locale.getLanguage());
    return {tags.begin(), tags.end()};
}

std::string languageNamed(const std::string& words) {
    const auto folded = [](const std::string& text) {
        return utf8(icu::UnicodeString::fromUTF8(text).trim().foldCase());
    };
    static const std::map<std::string, std::string> byName = [&] {
        std::map<std::string, std::string> all;
        for (const std::string& tag : knownLanguages())
            for (const std::string& name : {englishName(tag), nativeName(tag), tag}) all.emplace(folded(name), tag);
        return all;
    }();
    constexpr std::size_t longestName = 100;
    std::string name = words.size() > longestName ? "" : folded(words);
    if (const auto found = byName.find(name); found != byName.end()) return found->second;
    if (name.ends_with(')') && name.find('(') != std::string::npos)
        name = name.substr(name.rfind('(') + 1, name.size() - name.rfind('(') - 2);
    const std::string first = name.substr(0, name.find_first_of("-_"));
    // Of three-letter words, only those that ICU has data for: "str" is more likely a key than Straits Salish.
    return first.size() == 2 || (first.size() == 3 && byName.contains(first)) ? canonicalTag(name).value_or("") : "";
}

const std::vector<PluralForm>& pluralFormsOf(const std::string& tag, bool ordinal) {
    static std::mutex guard;
    static std::map<std::pair<std::string, bool>, std::vector<PluralForm>> known;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = known.try_emplace({tag, ordinal});
    if (!isNew) return entry->second;
    constexpr int commonUpTo = 200;
    constexpr std::size_t mostSamples = 4;
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(
        icu::PluralRules::forLocale(localeOf(tag), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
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
    // For a language without number data ICU would use this machine's locale, and packs would differ between machines.
    const std::vector<std::string> known = knownLanguages();
    const bool hasNumbers = std::ranges::binary_search(known, std::string(locale.getLanguage()));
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
    if (utf8(symbols.getSymbol(Symbols::kZeroDigitSymbol)) == "0") return json;
    for (int digit = 0; digit < 10; ++digit) {
        icu::UnicodeString shown;
        json["digits"].push_back(utf8(decimal->format(digit, shown)));
    }
    return json;
}

} // namespace befall
