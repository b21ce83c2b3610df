#pragma once

#include "runtime/lang/schema.h"

namespace befall {

class CodeReader;

struct MessagePart {
    enum class Kind : std::uint8_t { Literal, Argument, Count, Plural, Ordinal, Select, Shared, Trait };
    enum class Style : std::uint8_t { Plain, Integer, Percent, Ungrouped };
    struct Case {
        std::string keyword;
        std::optional<Value> exact; ///< `=1`, or the value that a select names
        std::vector<MessagePart> parts;
    };
    Kind kind = Kind::Literal;
    std::string literal = {}; ///< or the name of the form that an argument is shown in, or of the trait
    Index argument = 0;       ///< in Text::arguments, or for Kind::Shared in Text::shared
    Style style = Style::Plain;
    double offset = 0;
    std::vector<Case> cases = {};
};
/// What may follow `{n, number,` in the order of MessagePart::Style.
inline constexpr std::array<std::string_view, 4> numberStyles = {"", "integer", "percent", "::group-off"};

using Message = std::vector<MessagePart>;

/// One text in every language, and the values that any of them shows.
struct Text {
    struct Argument {
        std::string name;
        Code code;
        bool alwaysShown = false; ///< only then is a failure to read it a fault
        bool mayBeName = true;    ///< false for a variable that is not translated
    };
    std::vector<Argument> arguments;
    std::vector<Index> shared; ///< in Schema::texts
    std::vector<std::optional<Message>> byLanguage;
};

struct Passage {
    std::vector<Code> when;
    Text text;
    std::vector<Passage> variants = {}; ///< if there are any, one of them is said in place of `text`
    Hash key = 0;                       ///< of one that has variants, or is one
};
using Passages = std::vector<Passage>;

/// A text with the values that it had when it was said, so that it can be shown in any language later.
struct Phrase {
    const Text* text = nullptr;
    std::vector<Value> values;
    std::vector<std::vector<Phrase>> shared = {}; ///< what each of Text::shared said
};
using Speech = std::vector<Phrase>;

/// Reads a text in pack form. A translation that does not fit is a warning, at `<pointer>/<tag>`, and is left out.
/// `owner` is the oldest path or id of what it belongs to, by which its wordings are shuffled.
[[nodiscard]] Passages readPassages(Fields& fields, std::string_view key, CodeReader& reader, const std::string& owner);

/// Whether saying it may pick a wording.
[[nodiscard]] bool mayVary(const Passages& passages);

/// Reports the shared texts that show themselves or are too large, and takes their passages away.
void checkSharedTexts(Table<SharedText>& texts, Report& report);

struct Formatter {
    const Schema& schema;
    const StringPool& strings;
    Index language = 0;
    std::string_view lessThanInValues =
        "<"; ///< whoever shows markup puts something else, so that no value is taken for it

    [[nodiscard]] std::string operator()(const Speech& speech) const;
    /// With a `form`, each label or name that has it is shown in it.
    [[nodiscard]] std::string value(const Type& type, Value value, const std::string& form = {}) const;
    /// A text of a variable that is translated.
    [[nodiscard]] std::string name(Value text, const std::string& form = {}) const;
    /// Of an enum's value or a name; empty if it has none.
    [[nodiscard]] std::string trait(const Type& type, Value value, const std::string& name) const;
    [[nodiscard]] const std::string& label(const Named& named) const;
};

} // namespace befall
