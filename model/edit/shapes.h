#pragma once

#include "model/edit/loop_shape.h"

#include <cstdint>
#include <optional>
#include <string>

namespace befall {

/// A condition or an effect so simple that three pickers can say it.
struct Shape {
    enum class Kind : std::uint8_t {
        Formula, ///< none of the others
        Compare, ///< verbs: == != < <= > >= has lacks; and yes, no for a flag
        History, ///< verbs: happened, never, this_turn, not_this_turn
        Change,  ///< verbs: += -= *= =
        Fire,    ///< verbs: now, later
        Draw,
        Emit,
        Pick, ///< `let`, with the domain as its subject, the pick as its operand and the name as its argument
    };
    Kind kind = Kind::Formula;
    std::string subject;
    std::string verb;
    std::string operand;
    std::optional<std::string> duration = {}; ///< for a change that lasts a while
    bool isInYears = false;
    /// Names and values of what is given; a signal's have no names.
    std::vector<std::pair<std::string, std::string>> arguments = {};

    /// Goes by syntax alone, so that a row with its operand half typed keeps its shape.
    [[nodiscard]] static Shape ofCondition(const std::string& source);
    [[nodiscard]] static Shape ofEffect(const std::string& source);
    [[nodiscard]] std::string source() const;
    /// Of a History.
    [[nodiscard]] bool isOfThisTurn() const { return verb == "this_turn" || verb == "not_this_turn"; }
};

/// The operand `random(1, 6)`, also while it is half typed.
struct RandomShape {
    std::string least;
    std::string most;

    [[nodiscard]] static std::optional<RandomShape> of(const std::string& operand);
    [[nodiscard]] std::string source() const { return "random(" + least + ", " + most + ')'; }
};

/// The operand `food / 2`, also while it is half typed.
struct ArithmeticShape {
    std::string left;
    std::string sign;
    std::string right;

    [[nodiscard]] static std::optional<ArithmeticShape> of(const std::string& operand);
    [[nodiscard]] std::string source() const { return left + ' ' + sign + ' ' + right; }
};

/// A plain number of turns or years.
struct TimeSpan {
    double count = 0;
    bool isInYears = false;

    [[nodiscard]] static std::optional<TimeSpan> of(const std::string& source);
};

/// Whether the code uses this name as it would a flag.
[[nodiscard]] bool isUsedAsFlag(const std::string& source, const std::string& name);

} // namespace befall
