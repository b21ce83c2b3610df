#include "model/compile/lowering.h"

#include "model/text/message.h"

namespace befall {
namespace {

/// The form keeps what is not JSON as a text, so that a word needs no quotes.
void checkData(const std::string& text, const std::string& pointer, Lowered& lowered) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isMarkup = text.find("[/") != std::string::npos;
    if (first == std::string::npos || std::string_view("{[\"").find(text[first]) == std::string_view::npos || isMarkup)
        return;
    if (const auto error = parseJson(text).error)
        lowered.problems.push_back(
            {Severity::Warning, "data-not-json", pointer,
             Notice("The game gets this data as one text, since it is not JSON.") + error->message});
}

void gatherFiles(const Json& data, const std::string& pointer, const Json& head, Lowered& lowered) {
    for (const Json& property : listIn(head, "properties")) {
        const std::string id = stringIn(property, "id");
        if (const std::string path = stringIn(data, id); member(property, "type") == "file" && !path.empty())
            lowered.images.emplace_back(childPointer(pointer, id), path);
    }
}

void checkMarkup(const std::string& text, const std::string& pointer, Lowered& lowered) {
    for (const std::string tag : {"b", "i"}) {
        int open = 0;
        for (std::size_t at = text.find('<'); at != std::string::npos && open >= 0; at = text.find('<', at + 1))
            open += (text.compare(at + 1, 2, tag + '>') == 0 ? 1 : 0) -
                    (text.compare(at + 1, 3, '/' + tag + '>') == 0 ? 1 : 0);
        if (open != 0)
            lowered.problems.push_back(
                {Severity::Warning, "unclosed-markup", pointer,
                 Notice("Each <%1> needs a </%1> after it, and each </%1> a <%1> before it.", tag)});
    }
}

void checkReasons(const Json& reasons, const std::string& pointer, Lowered& lowered) {
    const auto isReason = [](const Json& one) { return one.is_string() && !one.get_ref<const std::string&>().empty(); };
    if (!reasons.is_object() || !std::ranges::all_of(reasons, isReason))
        lowered.problems.push_back(
            {Severity::Warning, "wrong-type", pointer,
             Notice(
                 R"(To dismiss a warning, write its code and a reason: {"no-way-out": "The game adds a choice"}.)")});
}

/// Drops notes and reasons, and gathers pictures. An object where a text belongs would pass for pack form, so it is
/// spoiled.
void tidy(Json& json, Owners owner, const Json& head, Lowered& lowered) {
    using Type = FieldSpec::Type;
    const int format = member(head, "format") == 1 ? 1 : limits::format;
    std::vector<Json::json_pointer> notes;
    eachField(
        json, owner, "",
        [&](const FieldSpec& field, Json& value, const std::string& pointer) {
            if (field.isText() && value.is_object()) value = false;
            if (field.key == "data" && owner == owners::Event && format > 1) gatherFiles(value, pointer, head, lowered);
            if (field.key == "dismissed") checkReasons(value, pointer, lowered);
            if (field.key == "dismissed" || (field.key == "note" && value.is_string())) notes.emplace_back(pointer);
            if (!value.is_string()) return;
            const auto& text = value.get_ref<const std::string&>();
            if (field.type == Type::Picture && !text.empty()) lowered.images.emplace_back(pointer, text);
            if (field.key == "data") checkData(text, pointer, lowered);
        },
        format);
    for (const Json::json_pointer& note : notes) json[note.parent_pointer()].erase(note.back());
}

} // namespace

Lowered lower(const Json& json, Owners owner, const std::vector<SourceText>& texts, const std::string& sourceTag,
              const Locales& locales, const Json& head) {
    Lowered lowered{json, {}, {}};
    tidy(lowered.json, owner, head, lowered);
    for (const SourceText& source : texts) {
        Json byLanguage = Json::object();
        const auto add = [&](const std::string& tag, const std::string& text, Severity severity,
                             const std::string& pointer) {
            auto parsed = source.isMessage() ? parseMessage(text) : Json(text);
            if (tag == sourceTag && member(head, "format") != 1) checkMarkup(text, pointer, lowered);
            if (parsed)
                byLanguage[tag] = std::move(*parsed);
            else
                lowered.problems.push_back({severity, "bad-text", pointer, parsed.error()});
        };
        if (source.written) add(sourceTag, source.text, Severity::Error, source.pointer);
        for (const auto& locale : locales)
            if (const auto translation = locale->find(source)) {
                add(locale->tag, std::string(translation->text), Severity::Warning,
                    childPointer(source.pointer, locale->tag));
                for (const std::string table : {"forms", "traits"})
                    if (const Json& own = member(*translation->entry, table); own.is_object() && source.isTerm())
                        byLanguage[locale->tag + ':' + table] = own;
            }
        if (byLanguage.empty() && !source.written) continue;
        if (source.key().starts_with("name:")) {
            lowered.names[source.text] = std::move(byLanguage);
            continue;
        }
        if (Json& named = lowered.json[Json::json_pointer(source.owner)]; named.is_string())
            named = Json{{"id", named}};
        lowered.json[Json::json_pointer(source.pointer)] = std::move(byLanguage);
    }
    return lowered;
}

} // namespace befall
