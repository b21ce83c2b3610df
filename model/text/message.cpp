#include "model/text/message.h"

#include "model/text/utf8.h"
#include "runtime/base/names.h"
#include "runtime/text/text.h"

#include <QRegularExpression>
#include <set>
#include <unicode/messagepattern.h>

namespace befall {
namespace {

// ICU parses by recursion, so its input is bounded before it starts.
constexpr std::ptrdiff_t mostBraces = 4000;

Notice explain(const std::string& text, UErrorCode status, const UParseError& where) {
    if (status == U_UNMATCHED_BRACES) return Notice("A { has no closing }. To show a brace itself, write '{'.");
    if (status == U_DEFAULT_KEYWORD_MISSING) return Notice("Each plural and select needs an \"other\" case.");
    if (status == U_INDEX_OUTOFBOUNDS_ERROR) return Notice("A part of the text is too long.");
    const icu::UnicodeString rest = icu::UnicodeString::fromUTF8(text).tempSubString(where.offset, 24);
    const std::string near = utf8(rest);
    if (std::ranges::count(text, '{') > std::ranges::count(text, '}')) return explain(text, U_UNMATCHED_BRACES, where);
    const bool dotted = near.substr(0, near.find_first_of(",} ")).find('.') != std::string::npos;
    return Notice("The text cannot be read at %1.", quote(near)) +
           (dotted ? Notice("In braces, write a dot as an underscore: {stock_food}.")
                   : Notice("An argument looks like {name} or {name, plural, one {…} other {…}}."));
}

class Converter {
public:
    explicit Converter(const icu::MessagePattern& pattern) : pattern_(pattern) {}

    [[nodiscard]] Json message(int start, int depth) const {
        if (depth > limits::nesting) throw NoticeError(Notice("The text nests deeper than the limit of 64 levels."));
        Json parts = Json::array();
        icu::UnicodeString literal;
        const auto flush = [&] {
            if (literal.length() > 0) parts.push_back(utf8(literal));
            literal.remove();
        };
        int from = pattern_.getPart(start).getLimit();
        for (int i = start + 1;; ++i) {
            const auto& part = pattern_.getPart(i);
            literal.append(pattern_.getPatternString(), from, part.getIndex() - from);
            if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) break;
            if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER) {
                flush();
                parts.push_back({{"type", "#"}});
            } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
                flush();
                parts.push_back(argument(i, depth));
                i = pattern_.getLimitPartIndex(i);
            }
            from = pattern_.getPart(i).getLimit();
        }
        flush();
        return parts.size() == 1 && parts[0].is_string() ? parts[0] : parts;
    }

private:
    [[nodiscard]] std::string spelling(int part) const { return utf8(pattern_.getSubstring(pattern_.getPart(part))); }

    [[nodiscard]] Json argument(int start, int depth) const {
        const UMessagePatternArgType type = pattern_.getPart(start).getArgType();
        Json json = {{"arg", spelling(start + 1)}};
        if (type == UMSGPAT_ARG_TYPE_NONE) return json;
        if (type == UMSGPAT_ARG_TYPE_SIMPLE && spelling(start + 2) == "number") {
            const bool hasStyle = pattern_.getPartType(start + 3) == UMSGPAT_PART_TYPE_ARG_STYLE;
            const std::string style = hasStyle ? utf8(pattern_.getSubstring(pattern_.getPart(start + 3)).trim()) : "";
            if (std::ranges::find(numberStyles, style) == numberStyles.end())
                throw NoticeError(Notice("A number's style is integer, percent or ::group-off, not %1.", quote(style)));
            json["style"] = style;
            return json;
        }
        if (type == UMSGPAT_ARG_TYPE_SIMPLE && spelling(start + 2) == "form") {
            const bool isNamed = pattern_.getPartType(start + 3) == UMSGPAT_PART_TYPE_ARG_STYLE;
            const std::string form = isNamed ? utf8(pattern_.getSubstring(pattern_.getPart(start + 3)).trim()) : "";
            if (!isGrammarName(form)) throw NoticeError(Notice("Name the form by one word: {title, form, dative}."));
            json["form"] = form;
            return json;
        }
        if (type == UMSGPAT_ARG_TYPE_SIMPLE || type == UMSGPAT_ARG_TYPE_CHOICE) {
            const std::string name = type == UMSGPAT_ARG_TYPE_CHOICE ? "choice" : spelling(start + 2);
            throw NoticeError(
                Notice("A text can use number, form, plural, selectordinal and select, but not %1.", quote(name)) +
                didYouMean(name, {"number", "form", "plural", "selectordinal", "select"}));
        }
        const bool isSelect = type == UMSGPAT_ARG_TYPE_SELECT;
        json["type"] = type == UMSGPAT_ARG_TYPE_PLURAL ? "plural" : "selectordinal";
        if (isSelect) json["type"] = "select";
        int at = start + 2;
        if (pattern_.getPartType(at) != UMSGPAT_PART_TYPE_ARG_SELECTOR)
            json["offset"] = jsonNumber(pattern_.getNumericValue(pattern_.getPart(at++)));
        Json cases = Json::array();
        std::set<std::string> seen;
        for (; pattern_.getPartType(at) == UMSGPAT_PART_TYPE_ARG_SELECTOR; at = pattern_.getLimitPartIndex(at) + 1) {
            const std::string keyword = spelling(at++);
            if (!seen.insert(keyword).second) throw NoticeError(Notice("The case %1 appears twice.", quote(keyword)));
            const bool isExact = pattern_.getPartType(at) != UMSGPAT_PART_TYPE_MSG_START;
            const std::vector<std::string> forms = {"zero", "one", "two", "few", "many", "other"};
            if (!isSelect && !isExact && std::ranges::find(forms, keyword) == forms.end())
                throw NoticeError(Notice("A plural's cases are %1 and =1, not %2.", join(forms, ", "), quote(keyword)) +
                                  didYouMean(keyword, forms));
            Json selector = isExact ? jsonNumber(pattern_.getNumericValue(pattern_.getPart(at++))) : Json(keyword);
            if (isExact && !(std::abs(selector.get<double>()) <= limits::number))
                throw NoticeError(Notice("The case %1 is beyond the limit of ±2^53.", quote(keyword)));
            cases.push_back(Json::array({std::move(selector), message(at, depth + 1)}));
        }
        json["cases"] = std::move(cases);
        return json;
    }

    const icu::MessagePattern& pattern_;
};

} // namespace

bool isGrammarName(const std::string& name) {
    static const QRegularExpression word(R"(\A[\p{L}\p{M}\p{N}_]+\z)");
    return word.match(QString::fromStdString(name)).hasMatch();
}

QString withoutEmphasis(QString words) {
    static const QRegularExpression tag("</?[bi]>");
    return words.remove(tag);
}

tl::expected<Json, Notice> parseMessage(const std::string& text) {
    if (text.find_first_of("{}'") == std::string::npos) return Json(text);
    if (std::ranges::count(text, '{') > mostBraces)
        return tl::unexpected(
            Notice("The text has more than the limit of 4,000 braces, or nests deeper than 64 levels."));
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern pattern(icu::UnicodeString::fromUTF8(text), &where, status);
    if (status > U_ZERO_ERROR) return tl::unexpected(explain(text, status, where));
    try {
        return Converter(pattern).message(0, 0);
    } catch (const NoticeError& refusal) {
        return tl::unexpected(refusal.notice);
    }
}

std::vector<WordsSpan> wordsIn(const std::string& text) {
    const icu::UnicodeString whole = icu::UnicodeString::fromUTF8(text);
    if (text.find('{') == std::string::npos || !parseMessage(text)) return {{0, whole.length(), false}};
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern pattern(whole, nullptr, status);
    std::vector<WordsSpan> spans;
    std::vector<bool> isPlural = {false};
    for (int i = 0; i + 1 < pattern.countParts(); ++i) {
        const auto& part = pattern.getPart(i);
        const UMessagePatternPartType type = part.getType();
        if (type == UMSGPAT_PART_TYPE_ARG_START)
            isPlural.push_back(UMSGPAT_ARG_TYPE_HAS_PLURAL_STYLE(part.getArgType()));
        if (type == UMSGPAT_PART_TYPE_ARG_LIMIT) isPlural.pop_back();
        const int end = pattern.getPart(i + 1).getIndex();
        // ICU marks a lone apostrophe, but the word goes on.
        if (type == UMSGPAT_PART_TYPE_INSERT_CHAR)
            spans.back().end = end;
        else if (type == UMSGPAT_PART_TYPE_MSG_START || type == UMSGPAT_PART_TYPE_ARG_LIMIT ||
                 type == UMSGPAT_PART_TYPE_SKIP_SYNTAX || type == UMSGPAT_PART_TYPE_REPLACE_NUMBER)
            spans.push_back({part.getLimit(), end, isPlural.back()});
    }
    return spans;
}

std::string renameInMessage(const std::string& text, const MessageRenames& renames) {
    if (!parseMessage(text)) return text;
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern pattern(icu::UnicodeString::fromUTF8(text), nullptr, status);
    icu::UnicodeString result;
    int copied = 0;
    std::vector<std::string> open;
    for (int i = 0; i < pattern.countParts(); ++i) {
        const auto& part = pattern.getPart(i);
        const std::string spelling = utf8(pattern.getSubstring(part));
        const std::string* replacement = nullptr;
        if (part.getType() == UMSGPAT_PART_TYPE_ARG_NAME || part.getType() == UMSGPAT_PART_TYPE_ARG_NUMBER) {
            open.push_back(spelling);
            if (const auto found = renames.arguments.find(spelling); found != renames.arguments.end())
                replacement = &found->second;
        } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_SELECTOR) {
            if (const auto found = renames.cases.find({open.back(), spelling}); found != renames.cases.end())
                replacement = &found->second;
        } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_LIMIT) {
            open.pop_back();
        }
        if (!replacement) continue;
        result.append(pattern.getPatternString(), copied, part.getIndex() - copied)
            .append(icu::UnicodeString::fromUTF8(*replacement));
        copied = part.getLimit();
    }
    return utf8(result.append(pattern.getPatternString().tempSubString(copied)));
}

} // namespace befall
