#include "model/compile/lowering.h"

#include "model/text/message.h"

namespace befall {
namespace {

bool isUsersOwn(const std::string& key, const Json& value) {
    return key == "data" || (key == "values" && value.is_object());
}

/// Drops notes and gathers pictures. An object where a text belongs would pass for pack form, so it is spoiled.
void tidy(Json& json, const std::string& pointer, Lowered& lowered) {
    if (json.is_array())
        for (std::size_t i = 0; i < json.size(); ++i)
            if (json[i].is_structured()) tidy(json[i], childPointer(pointer, i), lowered);
    if (!json.is_object()) return;
    if (member(json, "note").is_string()) json.erase("note");
    for (auto& [key, value] : json.get_ref<Json::object_t&>()) {
        if ((key == "image" || key == "icon") && value.is_string() && !value.get_ref<const std::string&>().empty())
            lowered.images.emplace_back(childPointer(pointer, key), value.get<std::string>());
        if (value.is_object() &&
            (key == "title" || key == "text" || key == "label" || key == "hint" || key == "reason"))
            value = false;
        if (value.is_structured() && !isUsersOwn(key, value)) tidy(value, childPointer(pointer, key), lowered);
    }
}

} // namespace

Lowered lower(const Json& json, const std::vector<SourceText>& texts, const std::string& sourceTag,
              const Locales& locales) {
    Lowered lowered{json, {}, {}};
    tidy(lowered.json, "", lowered);
    for (const SourceText& source : texts) {
        Json byLanguage = Json::object();
        const auto add = [&](const std::string& tag, const std::string& text, Severity severity,
                             const std::string& pointer) {
            auto parsed = source.isMessage() ? parseMessage(text) : Json(text);
            if (parsed)
                byLanguage[tag] = std::move(*parsed);
            else
                lowered.problems.push_back({severity, "bad-text", pointer, parsed.error()});
        };
        if (source.written) add(sourceTag, source.text, Severity::Error, source.pointer);
        for (const auto& locale : locales)
            if (const auto translation = locale->find(source))
                add(locale->tag, std::string(translation->text), Severity::Warning,
                    childPointer(source.pointer, locale->tag));
        if (byLanguage.empty() && !source.written) continue;
        if (Json& owner = lowered.json[Json::json_pointer(source.owner)]; owner.is_string())
            owner = Json{{"id", owner}};
        lowered.json[Json::json_pointer(source.pointer)] = std::move(byLanguage);
    }
    return lowered;
}

Hash translationsFingerprint(const std::vector<SourceText>& texts, const Locales& locales) {
    Hash hash = 0;
    for (const auto& locale : locales) {
        hash = mix(hash, hashOf(locale->tag));
        for (const SourceText& source : texts) {
            const auto translation = locale->find(source);
            hash = mix(hash, translation ? hashOf(translation->text) : 0);
            if (translation)
                hash = mix(hash, (translation->isOutdated(source) ? 1 : 0) + hashOf(translation->state) +
                                     hashOf(translation->key));
        }
    }
    return hash;
}

} // namespace befall
