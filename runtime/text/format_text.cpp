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
        const Text::Argument& argument = phrase.text->arguments[part.argument];
        const std::string trait =
            part.kind == PartKind::Trait ? formatter.trait(argument.code.expr.type, value, part.literal) : "";
        if (!trait.empty()) keyword = trait;
        if (part.kind == PartKind::Plural || part.kind == PartKind::Ordinal)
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

    [[nodiscard]] std::string shown(const MessagePart& part, Value value) const {
        const Text::Argument& argument = phrase.text->arguments[part.argument];
        const Expr& expr = argument.code.expr;
        if (expr.op == Op::Variable && expr.index == yearSlot) return language().format(value, false);
        if (expr.type.is(Type::Base::Text) && argument.mayBeName) return formatter.name(value, part.literal);
        return formatter.value(expr.type, value, part.literal);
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
                for (const char letter : shown(part, value))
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

std::string Formatter::name(Value text, const std::string& form) const {
    const std::string& written = strings.at(text);
    const auto known = schema.names.find(written);
    if (known == schema.names.end()) return written;
    const std::string* own = form.empty() ? nullptr : known->second.find(schema.languages[language], false, form);
    return own ? *own : known->second.in(schema.languages[language], written);
}

std::string Formatter::trait(const Type& type, Value value, const std::string& name) const {
    const Label* term = type.is(Type::Base::Enum) ? &schema.enums[type.of].values[indexOf(value)].label : nullptr;
    if (const auto known = term ? schema.names.end() : schema.names.find(strings.at(value));
        known != schema.names.end())
        term = &known->second;
    const std::string* own = term ? term->find(schema.languages[language], true, name) : nullptr;
    return own ? *own : "";
}

std::string Formatter::value(const Type& type, Value value, const std::string& form) const {
    const auto labelAt = [&](Index position) -> const std::string& {
        const Named& named = schema.enums[type.of].values[position];
        const std::string* own = form.empty() ? nullptr : named.label.find(schema.languages[language], false, form);
        return own ? *own : label(named);
    };
    if (type.isNumeric()) return schema.languages[language].format(value);
    if (type.is(Type::Base::Bool)) return value != 0 ? "true" : "false";
    if (type.is(Type::Base::Text)) return strings.at(value);
    if (type.is(Type::Base::Enum)) return labelAt(indexOf(value));
    std::string text;
    if (type.is(Type::Base::Set))
        for (const Index one : sets::members(strings.at(value))) text += (text.empty() ? "" : ", ") + labelAt(one);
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
