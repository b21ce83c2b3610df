#include "model/exchange/arb.h"

#include "model/exchange/flutter.h"
#include "model/text/forms.h"
#include "model/text/message.h"
#include "model/translate/context_words.h"

namespace befall {
namespace {

bool usesForms(const std::string& message) {
    bool uses = false;
    visitParts(parseMessage(message).value_or(Json()),
               [&](const Json& part, const Json* /*plural*/) { uses = uses || part.contains("form"); });
    return uses;
}

} // namespace

Records readArb(std::string_view text) {
    LineMap lines;
    const ParsedJson parsed = parseJson(text, limits::nesting, &lines, true);
    if (parsed.error) throw Malformed(parsed.error->line, parsed.error->message, parsed.error->code);
    if (!parsed.value.is_object()) throw Malformed(1, Notice("The file must hold one object, in braces { }."));
    std::unordered_map<std::string_view, const Json*> details;
    for (const auto& [name, value] : parsed.value.get_ref<const Json::object_t&>())
        if (name.starts_with('@')) details[std::string_view(name).substr(1)] = &value;
    const std::string language = stringIn(parsed.value, "@@locale");
    Records records;
    records.isFlutter = true;
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const auto& [name, value] : parsed.value.get_ref<const Json::object_t&>()) {
        if (name.starts_with('@')) continue;
        const int line = lines[childPointer("", name)];
        if (!value.is_string()) throw Malformed(line, Notice("%1 must be a text in quotes.", quote(name)));
        const Json& own = details.contains(name) ? *details[name] : value;
        Record record{own.contains("x-key") ? stringIn(own, "x-key") : name, {}, language, value.get<std::string>()};
        if (own.contains("x-source")) record.source = stringIn(own, "x-source");
        record.origin = originIn(stringIn(own, "x-stamp"));
        const std::string description = stringIn(own, "description");
        const bool isRewritten = record.origin && !originIn(description) && !isContext(description);
        addComment(record.comment, isRewritten ? description : remarksAroundContext(description));
        record.line = line;
        const auto [position, isNew] = positions.try_emplace(name, records.all.size());
        if (!isNew)
            records.warn("duplicate-key",
                         Notice("%1 is in the file twice. The last is taken, as in Flutter.", quote(name)), line);
        (isNew ? records.all.emplace_back() : records.all[position->second]) = std::move(record);
    }
    records.entryCount = records.all.size();
    return records;
}

std::string writeArb(OutgoingStrings& strings) {
    const std::string& language = strings.languages.front();
    std::vector<std::string> keys;
    std::ranges::transform(strings.rows, std::back_inserter(keys), &Row::key);
    const std::vector<std::string> names = flutterNames(keys);
    Json::object_t json;
    json.reserve((2 * strings.rows.size()) + 1);
    json.emplace_back("@@locale", qs(language).replace('-', '_').toStdString());
    for (std::size_t i = 0; i < strings.rows.size(); ++i) {
        const Row& row = strings.rows[i];
        const auto text = toFlutter(row.translations.front().text, row.isMessage, language);
        if (!text)
            strings.warn("left-out", Notice("%1 is left out.", quote(row.key)) + text.error());
        else if (!text->empty())
            json.emplace_back(names[i], *text);
        if (text && usesForms(row.translations.front().text))
            strings.warn("form-left-out",
                         Notice("ARB has no forms, so %1 shows its names as they are.", quote(row.key)));
        // Flutter passes over the details of a message that is not there, and whoever adds it needs them.
        Json details = {{"description", row.stampedContext()},
                        {"x-key", row.key},
                        {"x-source", row.source},
                        {"x-stamp", row.stamp}};
        if (Json placeholders = row.isMessage ? flutterPlaceholders(row.wordings) : Json(); !placeholders.empty())
            details["placeholders"] = std::move(placeholders);
        json.emplace_back('@' + names[i], std::move(details));
    }
    return Json(std::move(json)).dump(2) + '\n';
}

} // namespace befall
