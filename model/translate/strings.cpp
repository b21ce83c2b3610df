#include "model/translate/strings.h"

#include "model/translate/checks.h"
#include "model/translate/forms.h"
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
    static constexpr std::array parts = {"Title", "Text", "Button", "Hint on a button", "Why a button is disabled",
                                         "Name"};
    const SourceText& source = *string.source;
    const Json& whole = project.json(*string.file);
    const Json& owner = valueAt(whole, source.owner);
    std::vector<std::string> lines = {parts.at(static_cast<std::size_t>(source.part))};
    if (source.isMessage())
        lines[0] +=
            " in the event " + inQuotes(whole.contains("title") ? gistOf(stringIn(whole, "title")) : idOf(whole));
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
