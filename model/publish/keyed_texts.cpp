#include "model/publish/keyed_texts.h"

#include "model/text/forms.h"
#include "model/translate/strings.h"

namespace befall {
namespace {

std::string markedAs(std::size_t place, std::string_view text) {
    QString start(QChar(0xFDD0));
    for (const QChar digit : QString::number(place, 16)) start += QChar(0xFDE0 + QString(digit).toInt(nullptr, 16));
    return (start + qs(text) + QChar(0xFDD1)).toStdString();
}

/// A label without a translation gets its source, which the player would see too.
Json markedEntry(std::size_t place, const SourceText& source, const File& locale) {
    const std::optional<Translation> translation = translationIn(locale, source);
    if (!translation) return source.isMessage() ? Json() : Json{{"text", markedAs(place, source.text)}};
    Json entry = *translation->entry;
    entry["text"] = markedAs(place, translation->text);
    for (const auto& form : member(*translation->entry, "forms").items())
        if (form.value().is_string() && !form.value().get_ref<const std::string&>().empty())
            entry["forms"][form.key()] = markedAs(place, form.value().get<std::string>());
    return entry;
}

} // namespace

KeyedTexts withKeysInTexts(const Project& project, const Compiled& compiled, const std::string& language) {
    KeyedTexts keyed{project, Json::array()};
    const Locale* own = compiled.locale(language);
    // A regional variant falls back on its language.
    std::vector<const Locale*> kept;
    for (const auto& locale : compiled.allLocales) {
        if (locale.get() == own || (own && language.starts_with(locale->tag + '-')))
            kept.push_back(locale.get());
        else
            keyed.project.set(locale->path, nullptr);
    }
    std::map<std::string, Json> files;
    std::map<std::string, File::Patch> patches;
    for (const auto& [file, source] : stringsOf(compiled)) {
        const std::size_t place = keyed.keys.size();
        keyed.keys.push_back({{"key", source->key()}, {"source", gistOf(source->text)}});
        if (source->written && !source->key().starts_with("name:"))
            files.try_emplace(*file, project.json(*file)).first->second[Json::json_pointer(source->pointer)] =
                markedAs(place, source->text);
        for (const Locale* locale : kept)
            if (locale->find(*source) || kept.size() == 1)
                patches[locale->path][entryKeyIn(*locale->file, *source)] = markedEntry(place, *source, *locale->file);
    }
    for (auto& [path, json] : files) keyed.project.put(path, std::move(json));
    for (auto& [path, patch] : patches) keyed.project.patch(path, std::move(patch));
    return keyed;
}

} // namespace befall
