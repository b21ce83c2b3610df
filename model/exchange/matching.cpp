#include "model/exchange/matching.h"

#include "model/exchange/flutter.h"
#include "model/exchange/numbered_plural.h"
#include "model/text/forms.h"
#include "model/text/language_names.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"

#include <set>

namespace befall {
namespace {

Result<std::string> tagOf(const std::string& written, const ReadOptions& options) {
    if (std::string named = languageNamed(written); !named.empty() || written.empty()) return named;
    const auto tag = canonicalTag(written);
    if (!tag) return failure("unknown-language", options.fileName, tag.error());
    return *tag;
}

/// `uk-UA` is the project's `uk`, since that is where it is most spoken, and `zh-Hant` its `zh-TW`. `pt-PT` is not
/// `pt`.
std::string projectsTagFor(const std::string& tag, const Schema& schema, const std::set<std::string>& taken) {
    if (tag.find('-') == std::string::npos || std::ranges::count(schema.languages, tag, &Language::tag) > 0) return tag;
    for (const Language& language : schema.languages)
        if (!taken.contains(language.tag) && withLikelySubtags(language.tag) == withLikelySubtags(tag))
            return language.tag;
    return tag;
}

/// `raid.fight.win.text` gives `win.text`, which stays when the card is put below another.
std::string endOfKey(const std::string& key) { return qs(key).section('.', -2).toStdString(); }

} // namespace

std::string baseLanguageOf(const std::string& tag) {
    const std::string base = tag.substr(0, tag.find('-'));
    return base == "no" ? "nb" : base;
}

Result<std::map<std::string, std::string>> matchLanguages(const Compiled& compiled, const Records& records,
                                                          const ReadOptions& options) {
    std::map<std::string, std::string> tags;
    std::set<std::string> exported;
    for (const Record& record : records.all) {
        if (!tags.try_emplace(record.language).second || !record.origin) continue;
        for (const auto& translation : record.origin->translations) exported.insert(translation.first);
    }
    std::set<std::string> inFile;
    for (auto& [written, tag] : tags) {
        const auto own = tagOf(written.empty() && options.language.empty() ? records.languageOfName : written, options);
        if (!own && (options.language.empty() || tags.size() > 1)) return tl::unexpected(own.error());
        tag = own.value_or("");
        if (!tag.empty()) inFile.insert(tag);
    }
    const auto inProject = [&](const std::string& tag, const std::set<std::string>& taken) {
        return exported.contains(tag) ? tag : projectsTagFor(tag, *compiled.schema, taken);
    };
    const auto asked = tagOf(options.language, options);
    if (!asked) return tl::unexpected(asked.error());
    const bool hasSeveral = inFile.size() > 1;
    const std::string only = inProject(*asked, hasSeveral ? inFile : std::set<std::string>());
    for (auto& [written, tag] : tags) {
        if (!only.empty() && !hasSeveral && !tag.empty() && baseLanguageOf(tag) != baseLanguageOf(only))
            return failure("wrong-language", options.fileName,
                           Notice("The file is in %1, not %2.", quote(tag), quote(only)));
        tag = tag.empty() || (!hasSeveral && !only.empty()) ? only : inProject(tag, inFile);
    }
    // Beside translations, rows in the source language are only there to be read.
    std::erase_if(tags, [&](const auto& tag) {
        return hasSeveral && (only.empty() ? tag.second == options.sourceLanguage : tag.second != only);
    });
    if (hasSeveral && tags.empty())
        return failure("wrong-language", options.fileName, Notice("The file has nothing in %1.", quote(only)));
    return tags;
}

std::string countedArgumentOf(const SourceText& source) {
    std::set<std::string> counted;
    std::set<std::string> shown;
    visitParts(source.isMessage() ? parseMessage(source.text).value_or(Json()) : Json(),
               [&](const Json& part, const Json* /*plural*/) {
                   if (member(part, "type") == "plural") counted.insert(stringIn(part, "arg"));
                   if (part.contains("arg") && !part.contains("type")) shown.insert(stringIn(part, "arg"));
               });
    const std::set<std::string>& candidates = counted.empty() ? shown : counted;
    return candidates.size() == 1 ? *candidates.begin() : "";
}

StringMatcher::StringMatcher(const Compiled& compiled, const ArgumentNames& names, const Records& records)
    : strings_(stringsOf(compiled)) {
    std::vector<std::string> keys;
    std::vector<const StringRef*> owners;
    for (const bool isPresent : {true, false}) {
        for (const StringRef& string : strings_) {
            for (const std::string& key : string.source->keys) {
                if ((key == string.source->key()) != isPresent) continue;
                keys.push_back(key);
                owners.push_back(&string);
            }
        }
    }
    for (std::size_t i = 0; i < keys.size(); ++i) byKey_.emplace(keys[i], owners[i]);
    if (records.isFlutter) {
        const std::vector<std::string> methods = flutterNames(keys);
        for (std::size_t i = 0; i < keys.size(); ++i) byKey_.emplace(methods[i], owners[i]);
    }
    for (const StringRef& string : strings_) {
        const SourceText& source = *string.source;
        bySource_.emplace(source.text, &string);
        if (source.text.find("plural") == std::string::npos) continue;
        if (const std::string counted = countedArgumentOf(source); !counted.empty())
            byPlural_.emplace(renameInMessage(gistOf(source.text), {{{counted, "count"}}, {}}), &string);
    }
    findMoved(names, records);
}

// A card that is put below another gets new keys and leaves no `was`. Its rows are known by their source, among the
// strings for which the file has no row.
void StringMatcher::findMoved(const ArgumentNames& names, const Records& records) {
    std::unordered_set<const StringRef*> inFile;
    std::map<std::string, const RowOrigin*> strays;
    for (const Record& record : records.all) {
        if (const StringRef* string = byKey(record))
            inFile.insert(string);
        else if (record.origin)
            strays[record.key] = record.origin.get();
    }
    if (strays.empty()) return;
    std::multimap<std::string, const StringRef*> newcomers;
    for (const StringRef& string : strings_)
        if (!inFile.contains(&string))
            newcomers.emplace(
                fingerprintOf(names.meaning(string, string.source->text)) + endOfKey(string.source->key()), &string);
    for (const auto& [key, origin] : strays)
        if (const std::string sought = origin->sourceFingerprint + endOfKey(key); newcomers.count(sought) == 1)
            byKey_[key] = newcomers.extract(sought).mapped();
}

const StringRef* StringMatcher::byKey(const Record& record) const {
    const auto found = byKey_.find(record.key);
    return found == byKey_.end() ? nullptr : found->second;
}

std::vector<const StringRef*> StringMatcher::bySource(const Record& record) const {
    const std::string source = record.source.value_or("");
    const auto [first, last] =
        record.forms.empty() ? bySource_.equal_range(source) : byPlural_.equal_range(countedWords(source, "count"));
    std::vector<const StringRef*> found;
    for (auto match = first; match != last; ++match) found.push_back(match->second);
    return found;
}

} // namespace befall
