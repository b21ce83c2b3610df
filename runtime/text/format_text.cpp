#include "runtime/text/text.h"

namespace befall {
namespace {

using PartKind = MessagePart::Kind;

struct Writer {
    Formatter formatter; ///< in the language that the message is really in
    const Phrase& phrase;
    std::string& out;

    [[nodiscard]] const Language& language() const { return formatter.schema.languages[formatter.language]; }

    [[nodiscard]] const MessagePart::Case* pick(const MessagePart& part, Value value) const {
        for (const auto& branch : part.cases)
            if (branch.exact == value) return &branch;
        std::string_view keyword = "other";
        if (part.kind != PartKind::Select)
            keyword = (part.kind == PartKind::Plural ? language().cardinals : language().ordinals)
                          .select(Decimal(value - part.offset));
        for (const std::string_view wanted : {keyword, std::string_view("other")})
            for (const auto& branch : part.cases)
                if (branch.keyword == wanted) return &branch;
        return nullptr;
    }

    // ICU rounds a half to the even number.
    [[nodiscard]] std::string styled(MessagePart::Style style, Value value) const {
        if (style == MessagePart::Style::Ungrouped) return language().format(value, false);
        if (style == MessagePart::Style::Integer) return language().format(std::nearbyint(value) + 0.0);
        constexpr double withoutNoise = 1e6; // 0.285 times 100 is just below 28.5
        const double percent = std::nearbyint(std::round(value * 100 * withoutNoise) / withoutNoise) + 0.0;
        std::string text = language().percent;
        text.replace(std::min(text.find('#'), text.size()), 1, language().format(std::abs(percent)));
        return percent < 0 ? language().minus + text : text;
    }

    void write(const Message& message, double count) const {
        for (const MessagePart& part : message) {
            if (part.kind == PartKind::Literal) {
                out += part.literal;
            } else if (part.kind == PartKind::Count) {
                out += language().format(count);
            } else if (part.kind == PartKind::Shared) {
                out += formatter(phrase.shared[part.argument]);
            } else if (const Value value = phrase.values[part.argument]; part.style != MessagePart::Style::Plain) {
                out += styled(part.style, value);
            } else if (part.kind == PartKind::Argument) {
                const Expr& expr = phrase.text->arguments[part.argument].code.expr;
                const bool isYear = expr.op == Op::Variable && expr.index == yearSlot;
                for (const char letter : isYear ? language().format(value, false) : formatter.value(expr.type, value))
                    out += letter == '<' ? formatter.lessThanInValues : std::string_view(&letter, 1);
            } else if (const auto* branch = pick(part, value)) {
                write(branch->parts, value - part.offset);
            }
        }
    }
};

} // namespace

const std::string& Formatter::label(const Named& named) const {
    return named.label.in(schema.languages[language], named.id);
}

std::string Formatter::value(const Type& type, Value value) const {
    if (type.isNumeric()) return schema.languages[language].format(value);
    if (type.is(Type::Base::Bool)) return value != 0 ? "true" : "false";
    if (type.is(Type::Base::Text)) return strings.at(value);
    if (type.is(Type::Base::Enum)) return label(schema.enums[type.of].values[indexOf(value)]);
    std::string text;
    if (type.is(Type::Base::Set))
        for (const Index one : sets::members(strings.at(value)))
            text += (text.empty() ? "" : ", ") + label(schema.enums[type.of].values[one]);
    return text;
}

std::string Formatter::operator()(const Speech& speech) const {
    std::string joined;
    std::string_view gap;
    for (const Phrase& phrase : speech) {
        std::string text;
        for (const Index candidate : schema.languages[language].fallbacks) {
            const auto& message = phrase.text->byLanguage[candidate];
            if (!message) continue;
            Writer{{schema, strings, candidate, lessThanInValues}, phrase, text}.write(*message, 0);
            if (text.empty()) break;
            // A passage that falls back to a language with spaces needs one on both sides.
            const std::string& own = schema.languages[candidate].passageGap;
            if (!joined.empty()) joined += gap.empty() ? own : gap;
            gap = own;
            break;
        }
        joined += text;
    }
    return joined;
}

} // namespace befall
