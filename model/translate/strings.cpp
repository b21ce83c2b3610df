#include "model/translate/strings.h"

#include "model/edit/passages.h"
#include "model/edit/paths.h"
#include "model/text/forms.h"
#include "model/text/message.h"
#include "model/text/translation_checks.h"
#include "model/text/word_count.h"
#include "model/translate/context_words.h"
#include "runtime/base/names.h"

namespace befall {

std::vector<StringRef> stringsOf(const Compiled& compiled) {
    std::vector<StringRef> strings;
    for (const bool ofEvents : {true, false})
        for (const auto& [file, unit] : compiled.units)
            for (const SourceText& source : unit->texts)
                if (file.starts_with("events/") == ofEvents && source.needsTranslating())
                    strings.push_back({&file, &source});
    return strings;
}

std::string stateOf(const SourceText& source, const std::optional<Translation>& translation) {
    if (!translation) return "missing";
    if (translation->isOutdated(source)) return "outdated";
    return translation->state == "draft" || translation->state == "reviewed" ? std::string(translation->state)
                                                                             : "translated";
}

std::string contextOf(const Project& project, const StringRef& string) {
    const SourceText& source = *string.source;
    const Json& whole = project.json(*string.file);
    const Json& owner = valueAt(whole, source.owner);
    std::vector<std::string> lines = {partNames.at(static_cast<std::size_t>(source.part))};
    if (source.isMessage() && *string.file != headFile)
        lines[0] +=
            beforeEventName + inQuotes(whole.contains("title") ? gistOf(firstWordsOf(whole["title"])) : idOf(whole));
    if (const std::string after =
            source.isMessage() && !source.owner.empty()
                ? stringIn(valueAt(whole, Address{"", source.owner}.parent().parent().pointer), "label")
                : "";
        !after.empty())
        lines.push_back("After the choice " + inQuotes(gistOf(after)));
    for (const auto& [list, heading] : {std::pair{"when", "When: "}, {"effects", "Effects: "}}) {
        std::vector<std::string> items;
        for (const Json& item : listIn(owner, list))
            if (item.is_string()) items.push_back(item.get<std::string>());
        if (!items.empty()) lines.push_back(heading + join(items, "; "));
    }
    if (!stringIn(owner, "note").empty()) lines.push_back("Designer's note: " + stringIn(owner, "note"));
    if (const int limit = lengthLimitOf(source, project.json(headFile)); limit > 0)
        lines.push_back("At most " + std::to_string(limit) + " letters");
    if (source.isMessage() && source.text.find('{') != std::string::npos)
        lines.emplace_back("ICU MessageFormat: keep the names in { }");
    return join(lines, "\n");
}

Json entryWith(Json entry, const std::string& text, const std::string& source, const std::string& state) {
    if (!entry.is_object()) entry = Json::object();
    entry["text"] = text;
    entry["source"] = source;
    entry.erase("state");
    if (state == "draft" || state == "reviewed") entry["state"] = state;
    return text.empty() && entry.size() == 2 ? Json() : entry;
}

Json withComment(Json entry, const std::string& comment) {
    const std::string note = stringIn(entry, "note");
    if (comment.empty() || ('\n' + note + '\n').find('\n' + comment + '\n') != std::string::npos) return entry;
    if (!entry.is_object()) entry = Json::object();
    entry["note"] = note.empty() ? comment : note + '\n' + comment;
    return entry;
}

Json withoutAlternative(Json entry, const std::string& text) {
    if (!member(entry, "alternatives").is_array()) return entry;
    std::erase(entry["alternatives"].get_ref<Json::array_t&>(), Json(text));
    if (entry["alternatives"].empty()) entry.erase("alternatives");
    return entry;
}

Json withAlternative(Json entry, const std::string& text) {
    if (!entry.is_object()) entry = Json::object();
    Json alternatives = listIn(entry, "alternatives");
    if (std::ranges::count(alternatives, Json(text)) == 0 && !text.empty()) alternatives.push_back(text);
    entry["alternatives"] = std::move(alternatives);
    const std::string own = stringIn(entry, "text");
    return withoutAlternative(std::move(entry), own);
}

std::map<std::string, WordCounts> wordsByGroup(std::span<const StringRef> strings, const Locale* locale) {
    std::map<std::string, WordCounts> groups;
    std::unordered_set<std::string_view> seen;
    for (const auto& [file, source] : strings) {
        const std::string state = stateOf(*source, locale ? locale->find(*source) : std::nullopt);
        groups[file->starts_with("events/") ? groupOf(*file) : ""]
              [seen.insert(source->text).second ? state : "repeated"] += wordCountOf(source->text);
    }
    return groups;
}

Grammar grammarOf(const Compiled& compiled, const File& locale, const std::string& terms) {
    Grammar grammar;
    const Unit* head = compiled.unit(headFile);
    for (const SourceText& term : head ? std::span(head->texts) : std::span<const SourceText>()) {
        if (!term.isTerm() || !term.key().starts_with(terms)) continue;
        const auto translation = translationIn(locale, term);
        const Json& entry = translation ? *translation->entry : locale.entry(term.key());
        for (const bool isTrait : {false, true}) {
            for (const auto& item : member(entry, isTrait ? "traits" : "forms").items()) {
                std::set<std::string>& values = grammar[{isTrait, item.key()}];
                if (isTrait && item.value().is_string() && isGrammarName(item.value().get<std::string>()))
                    values.insert(item.value().get<std::string>());
            }
        }
    }
    return grammar;
}

std::string termsOf(const Schema& schema, const Type& type) {
    if (type.is(Type::Base::Enum) || type.is(Type::Base::Set)) return "value:" + schema.enums[type.of].id + '.';
    return type.is(Type::Base::Text) ? "name:" : "";
}

std::vector<std::string> unusedKeys(const Compiled& compiled, const File& locale) {
    std::unordered_set<std::string_view> used;
    for (const auto& unit : compiled.units)
        for (const SourceText& source : unit.second->texts) used.insert(source.keys.begin(), source.keys.end());
    std::vector<std::string> keys;
    const Json& before = member(locale.base().json(), "strings");
    for (auto entry = before.begin(); before.is_object() && entry != before.end(); ++entry)
        if (!used.contains(entry.key()) && !locale.patch().contains(entry.key())) keys.push_back(entry.key());
    for (const auto& [key, entry] : locale.patch())
        if (!entry.is_null() && !used.contains(key)) keys.push_back(key);
    return keys;
}

} // namespace befall
