#include "model/text/language_names.h"

#include "model/text/locale_data.h"
#include "model/text/utf8.h"
#include "runtime/base/names.h"

#include <QRegularExpression>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <unicode/locdspnm.h>

namespace befall {
namespace {

using TagsByName = std::map<QString, std::string>;

/// The same for "Chinese (Simplified)" and "simplified Chinese text".
QString comparable(const QString& name) {
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words = name.toCaseFolded().split(gap, Qt::SkipEmptyParts);
    for (const char* filler : {"source", "target", "text", "translation"}) words.removeAll(filler);
    words.sort();
    return words.join(' ');
}

QString comparable(const std::string& name) { return comparable(QString::fromStdString(name)); }

const TagsByName& plainNames() {
    static const TagsByName names = [] {
        TagsByName all = {{"farsi", "fa"}, {"tagalog", "fil"}};
        for (const std::string& tag : knownLanguages())
            for (const std::string& name : {englishName(tag), nativeName(tag)}) all.emplace(comparable(name), tag);
        return all;
    }();
    return names;
}

/// A language with each script and region that ICU has for it.
std::set<std::string> variantsOf(const std::string& language) {
    int count = 0;
    const icu::Locale* first = icu::Locale::getAvailableLocales(count);
    std::set<std::string> tags;
    for (const icu::Locale& locale : std::span(first, static_cast<std::size_t>(count)))
        for (const std::string subtag : {locale.getScript(), locale.getCountry()})
            if (locale.getLanguage() == language && !subtag.empty()) tags.insert(join({language, subtag}, "-"));
    return tags;
}

/// Made when asked for, since those of all languages would take a noticeable time.
const TagsByName& variantNames(const std::string& language) {
    static std::mutex guard;
    static std::map<std::string, TagsByName> known;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = known.try_emplace(language);
    if (!isNew) return entry->second;
    const std::map<std::string, std::string> shortNames = {{"419", "LATAM"}, {"GB", "UK"}};
    for (const std::string& tag : variantsOf(language)) {
        const auto add = [&](const std::string& name) { entry->second.emplace(comparable(name), tag); };
        for (const icu::Locale& reader : {icu::Locale::getEnglish(), icu::Locale(tag.c_str())}) {
            for (const UDialectHandling style : {ULDN_STANDARD_NAMES, ULDN_DIALECT_NAMES}) {
                const std::unique_ptr<icu::LocaleDisplayNames> names(
                    icu::LocaleDisplayNames::createInstance(reader, style));
                icu::UnicodeString name;
                add(utf8(names->localeDisplayName(tag.c_str(), name)));
            }
        }
        const std::string subtag = split(tag, '-').back();
        for (const std::string& name : {englishName(language), nativeName(language)}) {
            add(join({name, subtag}, " "));
            if (shortNames.contains(subtag)) add(join({name, shortNames.at(subtag)}, " "));
        }
    }
    return entry->second;
}

std::string byName(const QString& words) {
    const QString name = comparable(words);
    if (const auto found = plainNames().find(name); found != plainNames().end()) return found->second;
    for (const auto& [plain, language] : plainNames()) {
        if (!name.contains(plain)) continue;
        const TagsByName& variants = variantNames(language);
        if (const auto found = variants.find(name); found != variants.end()) return found->second;
    }
    return {};
}

std::string byCode(const QString& code) {
    static const QRegularExpression shape(R"(^([a-z]{2,3})([-_]([a-z]{2}|[a-z]{4}|\d{3}))*([-.@]\S+)?$)");
    const QRegularExpressionMatch parts = shape.match(code.toLower());
    const std::string language = parts.captured(1).toStdString();
    // Of three-letter words, only those that ICU has data for: "str" is more likely a key than Straits Salish.
    const bool isCode = language.size() == 2 || std::ranges::binary_search(knownLanguages(), language);
    return isCode ? canonicalTag(code.toStdString()).value_or("") : "";
}

} // namespace

std::string languageNamed(const std::string& words) {
    constexpr std::size_t longestName = 100;
    if (words.size() > longestName) return {};
    const QString heading = QString::fromStdString(words).trimmed();
    if (std::string tag = byCode(heading); !tag.empty()) return tag;
    // A code in brackets counts only after a name that agrees with it: "Portuguese (BR)" is not Breton.
    static const QRegularExpression named(R"(^([^(\[]*).*?[(\[]\s*([\w@-]+)\s*[)\]]$)");
    const QRegularExpressionMatch parts = named.match(heading);
    if (std::string tag = byCode(parts.captured(2)); !tag.empty()) {
        const QString name = parts.captured(1);
        const std::string language = split(byName(name), '-').front();
        if (comparable(name).isEmpty() || language == split(tag, '-').front() ||
            (!language.empty() && tag.find('-') != std::string::npos))
            return tag;
    }
    return byName(heading);
}

} // namespace befall
