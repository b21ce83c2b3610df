#include "model/edit/translations.h"

#include "model/text/source_texts.h"

namespace befall {
namespace {

std::vector<SourceText> textsBelow(const Project& project, const Address& thing) {
    std::vector<SourceText> texts = sourceTextsOf(thing.file, project.json(thing.file));
    std::erase_if(texts, [&](const SourceText& text) { return !text.pointer.starts_with(thing.pointer + '/'); });
    return texts;
}

} // namespace

Json takeTranslations(Project& project, const Address& thing, bool removes) {
    const std::vector<SourceText> texts = textsBelow(project, thing);
    Json taken = Json::object();
    for (const std::string& path : project.filesIn("locales")) {
        const Json& strings = member(project.json(path), "strings");
        Json entries = Json::array();
        std::vector<std::string> found;
        for (const SourceText& text : texts) {
            const auto key =
                std::ranges::find_if(text.keys, [&](const std::string& one) { return strings.contains(one); });
            entries.push_back(key == text.keys.end() ? Json() : strings[*key]);
            if (key != text.keys.end()) found.push_back(*key);
        }
        if (found.empty()) continue;
        taken[stemOf(path)] = std::move(entries);
        if (!removes) continue;
        Json json = project.json(path);
        Json kept = Json::object();
        for (auto& [key, entry] : json["strings"].get_ref<Json::object_t&>())
            if (std::ranges::find(found, key) == found.end()) appendMember(kept, key, std::move(entry));
        json["strings"] = std::move(kept);
        project.put(path, std::move(json));
    }
    return taken;
}

void giveTranslations(Project& project, const std::vector<std::pair<Address, Json>>& given) {
    for (const std::string& path : project.filesIn("locales")) {
        std::map<std::string, const Json*> added;
        for (const auto& [thing, translations] : given) {
            const Json& entries = listIn(translations, stemOf(path));
            const std::vector<SourceText> texts = textsBelow(project, thing);
            for (std::size_t i = 0; i < std::min(texts.size(), entries.size()); ++i)
                if (entries[i].is_object()) added[texts[i].key()] = &entries[i];
        }
        if (added.empty() || project.find(path)->error) continue;
        Json json = project.json(path);
        Json& strings = json["strings"];
        if (strings.is_null()) strings = Json::object();
        if (!strings.is_object()) continue;
        for (auto& [key, entry] : strings.get_ref<Json::object_t&>())
            if (const auto replacement = added.extract(key)) entry = *replacement.mapped();
        for (const auto& [key, entry] : added) appendMember(strings, key, *entry);
        project.put(path, std::move(json));
    }
}

} // namespace befall
