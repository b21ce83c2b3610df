#pragma once

#include "runtime/lang/schema.h"

namespace befall {

class CodeReader;

struct MessagePart {
    enum class Kind : std::uint8_t { Literal, Argument, Count, Plural, Ordinal, Select };
    struct Case {
        std::string keyword;
        std::optional<Value> exact; ///< `=1`, or the value that a select names
        std::vector<MessagePart> parts;
    };
    Kind kind = Kind::Literal;
    std::string literal = {};
    Index argument = 0;
    double offset = 0;
    std::vector<Case> cases = {};
};
using Message = std::vector<MessagePart>;

/// One text in every language, and the values that any of them shows.
struct Text {
    struct Argument {
        std::string name;
        Code code;
        bool alwaysShown = false; ///< only then is a failure to read it a fault
    };
    std::vector<Argument> arguments;
    std::vector<std::optional<Message>> byLanguage;
};

struct Passage {
    std::vector<Code> when;
    Text text;
};
using Passages = std::vector<Passage>;

/// A text with the values that it had when it was said, so that it can be shown in any language later.
struct Phrase {
    const Text* text = nullptr;
    std::vector<Value> values;
};
using Speech = std::vector<Phrase>;

/// Reads a text in pack form. A translation that does not fit is a warning, at `<pointer>/<tag>`, and is left out.
[[nodiscard]] Passages readPassages(Fields& fields, std::string_view key, CodeReader& reader);

struct Formatter {
    const Schema& schema;
    const StringPool& strings;
    Index language = 0;

    [[nodiscard]] std::string operator()(const Speech& speech) const;
    [[nodiscard]] std::string value(const Type& type, Value value) const;
    [[nodiscard]] const std::string& label(const Named& named) const;
};

} // namespace befall
