#include "model/edit/translations.h"

#include "model/text/locale.h"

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
        const FilePtr locale = project.find(path);
        Json entries = Json::array();
        File::Patch removals;
        for (const SourceText& text : texts) {
            // An entry with only a note may stand under today's key, and the translation under a former one.
            const std::string key = entryKeyIn(*locale, text);
            entries.push_back(locale->entry(key));
            if (!entries.back().is_null()) removals[key] = nullptr;
        }
        if (!removals.empty()) taken[stemOf(path)] = std::move(entries);
        if (removes) project.patch(path, std::move(removals));
    }
    return taken;
}

void giveTranslations(Project& project, const std::vector<std::pair<Address, Json>>& given) {
    for (const std::string& path : project.filesIn("locales")) {
        File::Patch added;
        for (const auto& [thing, translations] : given) {
            const Json& entries = listIn(translations, stemOf(path));
            const std::vector<SourceText> texts = textsBelow(project, thing);
            for (std::size_t i = 0; i < std::min(texts.size(), entries.size()); ++i)
                if (entries[i].is_object()) added[texts[i].key()] = entries[i];
        }
        project.patch(path, std::move(added));
    }
}

void keepTranslationsCurrent(Project& project, const Project& before) {
    std::map<std::string, File::Patch> patches;
    const std::vector<std::string> locales = project.filesIn("locales");
    for (const std::string& file : changedFiles(before, project)) {
        const std::vector<SourceText> olds = sourceTextsOf(file, before.json(file));
        for (const SourceText& now : sourceTextsOf(file, project.json(file))) {
            const auto old = std::ranges::find(olds, now.key(), &SourceText::key);
            if (old == olds.end() || old->text == now.text) continue;
            for (const std::string& path : locales)
                if (const auto translation = translationIn(*project.find(path), now);
                    translation && translation->source == old->text)
                    (patches[path][std::string(translation->key)] =
                         project.find(path)->entry(translation->key))["source"] = now.text;
        }
    }
    for (auto& [path, patch] : patches) project.patch(path, std::move(patch));
}

} // namespace befall
