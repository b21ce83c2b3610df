#include "model/text/locale_data.h"

#include "model/text/utf8.h"
#include "runtime/base/names.h"

#include <set>
#include <span>
#include <unicode/dcfmtsym.h>
#include <unicode/decimfmt.h>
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
