#include "model/exchange/flutter.h"

#include "model/text/forms.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"
#include "runtime/base/names.h"

#include <QRegularExpression>
#include <set>

namespace befall {
namespace {

struct UnsupportedMessage : NoticeError {
    using NoticeError::NoticeError;
};

/// Flutter has one slot for `=1` and `one`, and shows it both for 1 and for all that the language calls `one`.
constexpr std::array<const char*, 3> sharedSlots = {"zero", "one", "two"};

/// Dart's reserved words, and the names that the generated method uses itself.
const std::vector<std::string>& dartWords() {
    static const std::vector<std::string> words =
        split("assert break case catch class const continue default do else enum extends false final finally for if in "
              "intl is new null rethrow return super switch this throw true try var void while with",
              ' ');
    return words;
}

/// No id has a capital, so this one is free.
std::string dartName(const std::string& argument) {
    return std::ranges::binary_search(dartWords(), argument) ? argument + "Value" : argument;
}

/// The cases that Flutter must get to show what ICU shows.
std::vector<const Json*> casesForFlutter(const Json& cases, const std::string& tag) {
    const std::vector<std::string>& keywords = pluralKeywordsOf(tag);
    const auto shownByIcu = [&](std::size_t number) {
        const Json* named = findCase(cases, number) ? findCase(cases, number) : findCase(cases, keywords[number]);
        return named ? named : findCase(cases, "other");
    };
    std::set<const Json*> shown;
    for (std::size_t number = 0; number < keywords.size(); ++number) shown.insert(shownByIcu(number));
    std::vector<const Json*> kept;
    std::map<std::string, const Json*> slots;
    for (const Json& one : cases) {
        std::string slot = caseName(one[0]);
        if (one[0].is_number() && one[0] != 0 && one[0] != 1 && one[0] != 2)
            throw UnsupportedMessage(Notice("ARB has no case for an exact number other than 0, 1 and 2."));
        if (one[0].is_number()) slot = sharedSlots.at(one[0].get<std::size_t>());
        if (!shown.contains(&one) && std::ranges::count(sharedSlots, slot) > 0) continue;
        if (!slots.contains(slot)) kept.push_back(&one);
        slots.emplace(slot, &one);
    }
    for (std::size_t number = 0; number < keywords.size(); ++number) {
        const bool isExact = number < sharedSlots.size() && slots.contains(sharedSlots.at(number));
        const auto slot = slots.find(isExact ? sharedSlots.at(number) : keywords[number]);
        if (slot != slots.end() && (*slot->second)[1] != (*shownByIcu(number))[1])
            throw UnsupportedMessage(Notice(
                "Flutter does not tell =0, =1 and =2 from zero, one and two, and would show the wrong words for %1.",
                number));
    }
    return kept;
}

std::string flutterText(const Json& parts, const std::string& counted, const std::string& tag) {
    if (parts.is_string()) {
        if (parts.get_ref<const std::string&>().find_first_of("{}") != std::string::npos)
            throw UnsupportedMessage(Notice("ARB cannot hold a brace as plain text."));
        return parts.get<std::string>();
    }
    std::string text;
    for (const Json& part : parts) {
        const std::string argument = part.contains("arg") ? dartName(stringIn(part, "arg")) : counted;
        if (!part.contains("cases")) {
            text += part.is_string() ? flutterText(part, counted, tag) : '{' + argument + '}';
            continue;
        }
        if (part["type"] == "selectordinal" || part.contains("offset"))
            throw UnsupportedMessage(Notice("ARB has no selectordinal and no offset."));
        std::vector<const Json*> cases;
        for (const Json& branch : part["cases"]) cases.push_back(&branch);
        if (part["type"] == "plural") cases = casesForFlutter(part["cases"], tag);
        text += '{' + argument + ", " + stringIn(part, "type") + ',';
        for (const Json* branch : cases)
            text += ' ' + caseName((*branch)[0]) + '{' + flutterText((*branch)[1], argument, tag) + '}';
        text += '}';
    }
    return text;
}

struct WrittenCase {
    QString lead; ///< all before its name
    std::string name;
    std::string text;
};

/// Gives `=1`, `one` and the like the names that make ICU show them where their writer meant.
void renameSharedSlots(std::vector<WrittenCase>& cases, const std::string& argument, const std::string& tag) {
    const std::vector<std::string>& keywords = pluralKeywordsOf(tag);
    for (std::size_t number = 0; number < sharedSlots.size(); ++number) {
        const std::string keyword = sharedSlots.at(number);
        const auto exact = std::ranges::find(cases, '=' + std::to_string(number), &WrittenCase::name);
        const auto named = std::ranges::find(cases, keyword, &WrittenCase::name);
        if (exact == cases.end() && named != cases.end() && std::ranges::count(keywords, keyword) == 0)
            named->name = '=' + std::to_string(number);
        if (exact == cases.end() || named != cases.end() || keywords[number] != keyword) continue;
        // "One coin" is not meant for 21, but "{n} coin" is.
        if (std::ranges::count(keywords, keyword) == 1 || exact->text.find('{' + argument + '}') != std::string::npos)
            exact->name = keyword;
    }
}

/// Reads words and arguments up to a closing brace, or to the end.
std::string icuText(std::string_view& rest, bool isInPlural, int depth, const std::string& tag) {
    static const QRegularExpression caseAtEnd(R"(=?\w*\s*$)");
    const auto take = [&] {
        const std::string piece(rest.substr(0, rest.find_first_of("{}")));
        rest.remove_prefix(piece.size());
        return piece;
    };
    std::string text;
    while (true) {
        const std::string words = messageWords(take(), isInPlural);
        text += rest.empty() ? words : beforeBrace(words);
        if (!rest.starts_with('{') || depth > limits::nesting) return text;
        rest.remove_prefix(1);
        QString syntax = QString::fromStdString(take());
        const std::string argument = syntax.section(',', 0, 0).trimmed().toStdString();
        const bool isPlural = syntax.section(',', 1, 1).trimmed() == "plural";
        std::vector<WrittenCase> cases;
        for (; rest.starts_with('{'); syntax = QString::fromStdString(take())) {
            rest.remove_prefix(1);
            constexpr qsizetype longestName = 256;
            const qsizetype nameAt = syntax.indexOf(caseAtEnd, std::max<qsizetype>(0, syntax.size() - longestName));
            cases.push_back({syntax.left(nameAt), syntax.mid(nameAt).trimmed().toStdString(),
                             icuText(rest, isPlural, depth + 1, tag)});
            rest.remove_prefix(rest.empty() ? 0 : 1);
        }
        if (isPlural) renameSharedSlots(cases, argument, tag);
        text += '{';
        for (const WrittenCase& one : cases) text += one.lead.toStdString() + one.name + '{' + one.text + '}';
        text += syntax.toStdString() + std::string(rest.substr(0, 1));
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
}

std::string methodName(const std::string& key) {
    std::string name;
    bool startsWord = false;
    for (const QChar letter : QString::fromStdString(key)) {
        if (letter.isLetterOrNumber()) name += (startsWord && !name.empty() ? letter.toUpper() : letter).toLatin1();
        startsWord = !letter.isLetterOrNumber();
    }
    return name.empty() || name[0] < 'a' ? 'k' + name : name;
}

} // namespace

tl::expected<std::string, Notice> toFlutter(const std::string& text, bool isMessage, const std::string& tag) {
    const auto parts = isMessage ? parseMessage(text) : Json(text);
    if (!parts) return tl::unexpected(parts.error());
    try {
        return flutterText(*parts, "", tag);
    } catch (const UnsupportedMessage& reason) {
        return tl::unexpected(reason.notice);
    }
}

std::string fromFlutter(const std::string& text, const std::string& tag) {
    std::string_view rest = text;
    std::string message = icuText(rest, false, 0, tag);
    message += rest;
    if (message.find("Value") == std::string::npos) return message;
    MessageRenames renames;
    for (const std::string& word : dartWords()) renames.arguments[dartName(word)] = word;
    return renameInMessage(message, renames);
}

std::string throughFlutter(const std::string& text, bool isMessage, const std::string& tag) {
    const auto written = toFlutter(text, isMessage, tag);
    return written && isMessage ? fromFlutter(*written, tag) : text;
}

std::vector<std::string> flutterNames(const std::vector<std::string>& keys) {
    std::unordered_map<std::string, int> uses;
    std::vector<std::string> names;
    for (const std::string& key : keys) {
        std::string& name = names.emplace_back(methodName(key));
        if (const int count = ++uses[name]; count > 1) name += '_' + std::to_string(count);
    }
    return names;
}

Json flutterPlaceholders(const std::vector<std::string>& messages) {
    Json placeholders = Json::object();
    for (const std::string& message : messages) {
        visitParts(parseMessage(message).value_or(Json()), [&](const Json& part, const Json* /*plural*/) {
            const std::string name = dartName(stringIn(part, "arg"));
            if (part.contains("cases"))
                placeholders[name] = {{"type", part["type"] == "select" ? "String" : "num"}};
            else if (!name.empty() && !placeholders.contains(name))
                placeholders[name] = Json::object();
        });
    }
    return placeholders;
}

} // namespace befall
