#include "model/exchange/arb.h"

#include "model/text/message.h"
#include "model/translate/forms.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

struct Unsayable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string flutterText(const Json& parts, const std::string& counted) {
    if (parts.is_string()) {
        if (parts.get_ref<const std::string&>().find_first_of("{}") != std::string::npos)
            throw Unsayable("ARB cannot hold a brace as plain text.");
        return parts.get<std::string>();
    }
    std::string text;
    for (const Json& part : parts) {
        const std::string argument = stringIn(part, "arg");
        if (!part.contains("cases")) {
            text += part.is_string() ? flutterText(part, counted) : '{' + (argument.empty() ? counted : argument) + '}';
            continue;
        }
        if (part["type"] == "selectordinal" || part.contains("offset"))
            throw Unsayable("ARB has no selectordinal and no offset.");
        text += '{' + argument + ", " + stringIn(part, "type") + ',';
        for (const Json& branch : part["cases"]) {
            // Flutter takes =1 for `one`, which in some languages is also 21.
            if (branch[0].is_number()) throw Unsayable("ARB has no case for one exact number.");
            text += ' ' + caseName(branch[0]) + '{' + flutterText(branch[1], argument) + '}';
        }
        text += '}';
    }
    return text;
}

/// Reads words and arguments up to a closing brace, or to the end.
std::string icuText(std::string_view& rest, bool isInPlural, int depth) {
    const auto take = [&](std::string_view stops) {
        const std::string piece(rest.substr(0, rest.find_first_of(stops)));
        rest.remove_prefix(piece.size());
        return piece;
    };
    std::string text;
    while (true) {
        std::string words = messageWords(take("{}"), isInPlural);
        if (!rest.empty() && words.ends_with('\'') && !parseMessage("{n, plural, other {" + words + "}}"))
            words += '\'';
        text += words;
        if (!rest.starts_with('{') || depth > limits::nesting) return text;
        rest.remove_prefix(1);
        std::string syntax = take("{}");
        const bool isPlural = qs(syntax).section(',', 1, 1).trimmed() == "plural";
        text += '{';
        for (; rest.starts_with('{'); syntax = take("{}")) {
            rest.remove_prefix(1);
            for (const auto& [exact, form] : {std::pair{"=1", "one"}, {"=2", "two"}})
                if (isPlural && qs(syntax).trimmed().endsWith(exact)) syntax.replace(syntax.rfind(exact), 2, form);
            text += syntax + '{';
            text += icuText(rest, isPlural, depth + 1) + '}';
            rest.remove_prefix(rest.empty() ? 0 : 1);
        }
        text += syntax + std::string(rest.substr(0, 1));
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
}

std::string identifierOf(const std::string& key) {
    std::string name;
    bool startsWord = false;
    for (const QChar letter : qs(key)) {
        if (letter.isLetterOrNumber()) name += (startsWord && !name.empty() ? letter.toUpper() : letter).toLatin1();
        startsWord = !letter.isLetterOrNumber();
    }
    return name.empty() || name[0] < 'a' ? 'k' + name : name;
}

Json placeholdersOf(const Record& record) {
    Json placeholders = Json::object();
    for (const std::string& message : {record.source.value_or(""), record.text}) {
        visitParts(record.isMessage ? parseMessage(message).value_or(Json()) : Json(),
                   [&](const Json& part, const Json* /*plural*/) {
                       const std::string name = stringIn(part, "arg");
                       if (part.contains("cases"))
                           placeholders[name] = {{"type", part["type"] == "select" ? "String" : "num"}};
                       else if (!name.empty() && !placeholders.contains(name))
                           placeholders[name] = Json::object();
                   });
    }
    return placeholders;
}

} // namespace

tl::expected<std::string, std::string> toFlutter(const std::string& text, bool isMessage) {
    const auto parts = isMessage ? parseMessage(text) : Json(text);
    if (!parts) return tl::unexpected(parts.error());
    try {
        return flutterText(*parts, "");
    } catch (const Unsayable& reason) {
        return tl::unexpected(reason.what());
    }
}

std::string fromFlutter(const std::string& text) {
    std::string_view rest = text;
    const std::string converted = icuText(rest, false, 0);
    return converted + std::string(rest);
}

Records readArb(const std::string& bytes, const ReadOptions& options) {
    LineMap lines;
    const ParsedJson parsed = parseJson(decoded(bytes, options.encoding), limits::nesting, &lines, true);
    if (parsed.error) throw Malformed(parsed.error->line, parsed.error->message, parsed.error->code);
    if (!parsed.value.is_object()) throw Malformed(1, "The file must hold one object, in braces { }.");
    std::unordered_map<std::string_view, const Json*> details;
    for (const auto& [name, value] : parsed.value.get_ref<const Json::object_t&>())
        if (name.starts_with('@')) details[std::string_view(name).substr(1)] = &value;
    const std::string language = stringIn(parsed.value, "@@locale");
    Records records;
    std::unordered_map<std::string_view, std::size_t> positions; // of a repeated key the last counts, as in Flutter
    for (const auto& [name, value] : parsed.value.get_ref<const Json::object_t&>()) {
        if (name.starts_with('@')) continue;
        const int line = lines[childPointer("", name)];
        if (!value.is_string()) throw Malformed(line, inQuotes(name) + " must be a text in quotes.");
        const Json& own = details.contains(name) ? *details[name] : value;
        Record record{own.contains("x-key") ? stringIn(own, "x-key") : name, {}, language, value.get<std::string>()};
        if (own.contains("x-source")) record.source = stringIn(own, "x-source");
        record.line = line;
        record.isFlutter = true;
        const auto [position, isNew] = positions.try_emplace(name, records.all.size());
        (isNew ? records.all.emplace_back() : records.all[position->second]) = std::move(record);
    }
    records.entryCount = records.all.size();
    return records;
}

std::string writeArb(Records& records, const std::string& language) {
    Json::object_t json;
    json.reserve((2 * records.all.size()) + 1);
    json.emplace_back("@@locale", qs(language).replace('-', '_').toStdString());
    std::map<std::string, int> uses;
    for (const Record& record : records.all) {
        // Numbered whether it is written or not, so that each language has the same names.
        std::string name = identifierOf(record.key);
        if (const int count = ++uses[name]; count > 1) name += '_' + std::to_string(count);
        if (record.text.empty()) continue;
        const auto text = toFlutter(record.text, record.isMessage);
        if (!text) {
            records.problems.push_back(
                {{Severity::Warning, "left-out", "", inQuotes(record.key) + " is left out. " + text.error()}, "", 1});
            continue;
        }
        Json details = {
            {"description", record.context}, {"x-key", record.key}, {"x-source", record.source.value_or("")}};
        if (Json placeholders = placeholdersOf(record); !placeholders.empty())
            details["placeholders"] = std::move(placeholders);
        json.emplace_back(name, *text);
        json.emplace_back('@' + name, std::move(details));
    }
    return Json(std::move(json)).dump(2) + '\n';
}

} // namespace befall
