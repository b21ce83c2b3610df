#include "model/translate/strings.h"

#include "model/edit/paths.h"
#include "model/text/message.h"
#include "model/text/word_count.h"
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
        const Json& entry = locale.entry(entryKeyIn(locale, term));
        for (const bool isTrait : {false, true}) {
            for (const auto& item : member(entry, grammarTable(isTrait)).items()) {
                std::set<std::string>& values = grammar[{isTrait, item.key()}];
                if (isTrait && item.value().is_string() && isGrammarName(item.value().get<std::string>()))
                    values.insert(item.value().get<std::string>());
            }
        }
    }
    return grammar;
}

Grammar grammarWanted(const Compiled& compiled, const File& locale, const std::string& tag, const std::string& terms) {
    Grammar grammar = grammarOf(compiled, locale, terms);
    for (const GrammarUse& use : compiled.grammarUsed())
        if (use.language == tag && use.terms == terms) grammar[{use.isTrait, use.name}];
    return grammar;
}

Json withGrammar(Json entry, bool isTrait, const std::string& name, const std::string& text) {
    if (!entry.is_object()) entry = Json::object();
    Json& table = entry[grammarTable(isTrait)];
    if (!table.is_object()) table = Json::object();
    table[name] = text;
    if (text.empty()) table.erase(name);
    if (table.empty()) entry.erase(grammarTable(isTrait));
    return entry.empty() ? Json() : entry;
}

void setGlossaryTerms(Project& project, const std::string& locale, const std::map<std::string, std::string>& terms) {
    Json json = project.find(locale) ? project.json(locale) : Json{{"strings", Json::object()}};
    std::map<std::string, Json> all;
    if (member(json, "glossary").is_object()) all = json["glossary"].get<decltype(all)>();
    for (const auto& [term, translation] : terms) {
        all[term] = translation;
        if (translation.empty()) all.erase(term);
    }
    Json& glossary = json["glossary"] = Json::object();
    for (auto& [term, translation] : all) appendMember(glossary, term, std::move(translation));
    if (all.empty()) json.erase("glossary");
    project.put(locale, std::move(json));
}

std::string termsOf(const Schema& schema, const Type& type) {
    if (type.is(Type::Base::Enum) || type.is(Type::Base::Set)) return "value:" + schema.enums[type.of].id + '.';
    return type.is(Type::Base::Text) ? "name:" : "";
}

std::string termsLike(const SourceText& term) {
    const std::string& key = term.key();
    return key.substr(0, key.find(key.starts_with("name:") ? ':' : '.') + 1);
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
