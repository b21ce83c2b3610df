#pragma once

#include "model/edit/shapes.h"
#include "runtime/rules/rules.h"

namespace befall {

struct StatementSyntax;

/// The language of the words that Befall itself adds. It is English unless the editor gives its own.
struct Narrator {
    Notice::Voice voice = {};
    std::function<std::string(int count, bool isInYears)> timeSpan = [](int count, bool isInYears) {
        return std::to_string(count) + (isInYears ? " year" : " turn") + (count == 1 ? "" : "s");
    };

    [[nodiscard]] std::string operator()(const Notice& notice) const { return notice.withLabels(voice); }
    [[nodiscard]] std::string duration(const Json& written) const;
    /// Of a Shape.
    [[nodiscard]] std::string verb(const std::string& verb, const Type& type) const;
};

/// Then its seasons are called months.
[[nodiscard]] bool hasMonths(const Schema& schema);

/// Puts conditions, effects and amounts into a designer's words, with labels for ids. Code with errors stays readable.
class CodeWords {
public:
    struct Worded {
        enum class Sort : std::uint8_t { Plain, Formula, History, Gain, Loss, Loop, Block, Fire, Signal, Draw, Pick };
        std::string text;
        Sort sort = Sort::Plain;
        const Variable* variable = nullptr; ///< that it tests or changes
    };
    /// Gives the title of the node at a path.
    using Titles = std::function<std::string(const std::string& path)>;

    /// `language` is that of the labels, in Schema::languages.
    CodeWords(const Schema& schema, Titles titles, Narrator narrator = {}, Index language = 0)
        : say(std::move(narrator)), schema_(schema), titles_(std::move(titles)), language_(language) {}

    [[nodiscard]] Worded condition(const std::string& source) const;
    [[nodiscard]] std::string conditions(const Json& list) const;
    /// An item of `effects`. Of a block it gives only the head.
    [[nodiscard]] Worded effect(const Json& item) const;
    /// With what the blocks hold.
    [[nodiscard]] std::string effects(const Json& list) const;
    [[nodiscard]] std::string price(const std::string& payer, const Json& amount) const;
    /// With its modifiers. `unit` follows a plain number.
    [[nodiscard]] std::string amount(const Json& written, const std::string& unit = {}) const;
    [[nodiscard]] std::string formula(const std::string& source) const;
    /// What stands in braces in a text.
    [[nodiscard]] std::string argument(const std::string& name) const;
    [[nodiscard]] std::string title(const std::string& path) const { return titles_(path); }
    [[nodiscard]] std::string label(const Named& named) const;

    Narrator say;

private:
    [[nodiscard]] const Variable* variableOf(const std::string& subject) const;
    [[nodiscard]] std::string subject(const std::string& source) const;
    [[nodiscard]] std::string operand(const std::optional<Type>& type, const std::string& source) const;
    [[nodiscard]] std::string members(const LoopShape& loop) const;
    [[nodiscard]] Worded assignment(const StatementSyntax& statement, const std::string& source) const;
    [[nodiscard]] Worded statement(const std::string& source) const;

    const Schema& schema_;
    Titles titles_;
    Index language_;
};

/// A string as it is, and anything else as JSON. Null is empty.
[[nodiscard]] std::string sourceOf(const Json& json);

} // namespace befall
