#pragma once

#include "runtime/base/notice.h"
#include "runtime/lang/value.h"

#include <algorithm>
#include <array>
#include <limits>

namespace befall {

inline constexpr Value noResult = std::numeric_limits<Value>::quiet_NaN();
inline constexpr MessageId byZero = translatable("Division by zero.");
inline constexpr MessageId tooLarge = translatable("The result is beyond ±2^53.");

/// It has the sign of `right`.
inline Value remainderOf(Value left, Value right) {
    if (right == 0) return noResult;
    const double rest = std::fmod(left, right);
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest + 0.0;
}

/// When a result is sure to be a whole number.
enum class Whole : std::uint8_t { Never, IfOperandsAre, Always };

/// Every operation that makes a number from the numbers `a` and `b` alone. The checker, the code generator, both
/// interpreters and the editor's completions follow from these rows. With more than two operands it folds from the
/// left. One that `canFail` is a fault if its result is beyond the limit, or is `noResult`, for which it has words.
// clang-format off
#define BEFALL_CALCULATIONS(ROW) \
    /*  name       written  usage           fewest most     whole          canFail  result */ \
    ROW(Add,       "+",     "",             2,     2,       IfOperandsAre, true,    a + b, tooLarge) \
    ROW(Subtract,  "-",     "",             2,     2,       IfOperandsAre, true,    a - b, tooLarge) \
    ROW(Multiply,  "*",     "",             2,     2,       IfOperandsAre, true,    a * b, tooLarge) \
    ROW(Divide,    "/",     "",             2,     2,       Never,         true,    b == 0 ? noResult : a / b, byZero) \
    ROW(Remainder, "%",     "",             2,     2,       IfOperandsAre, true,    remainderOf(a, b), byZero) \
    ROW(Negate,    "",      "",             1,     1,       IfOperandsAre, false,   0 - a, tooLarge) \
    ROW(Min,       "min",   "min(a, b, …)", 2,     noIndex, IfOperandsAre, false,   std::min(a, b), tooLarge) \
    ROW(Max,       "max",   "max(a, b, …)", 2,     noIndex, IfOperandsAre, false,   std::max(a, b), tooLarge) \
    ROW(Abs,       "abs",   "abs(x)",       1,     1,       IfOperandsAre, false,   std::abs(a), tooLarge) \
    ROW(Distance,  "",      "",             2,     2,       IfOperandsAre, true,    std::abs(a - b), tooLarge) \
    ROW(Floor,     "floor", "floor(x)",     1,     1,       Always,        false,   std::floor(a), tooLarge) \
    ROW(Ceil,      "ceil",  "ceil(x)",      1,     1,       Always,        false,   std::ceil(a), tooLarge) \
    ROW(Round,     "round", "round(x)",     1,     1,       Always,        false,   rounded(a), tooLarge) \
    ROW(Sqrt,      "sqrt",  "sqrt(x)",      1,     1,       Never,         true,    a < 0 ? noResult : std::sqrt(a), \
        translatable("sqrt of a number below zero."))
// clang-format on

#define BEFALL_NAME(name, ...) name,

enum class Op : std::uint8_t {
    BEFALL_CALCULATIONS(BEFALL_NAME) // first, so that each is its place in `operations`
    Constant,
    Text,
    Variable,
    Local,
    Field,
    EnumField,
    Present, ///< an entity, or none once it is gone
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Not,
    And,
    Or,
    If,
    OneOf,
    Has,
    MakeSet,
    Union,
    Difference,
    Clamp,
    Random,
    Noise,
    Times,
    TurnsSince,
    Call,
    Count,
    Any,
    Sum,
    Pick,
    Keyed,    ///< a Variable or Field that has keys, and the key
    Modified, ///< a base, and then for each modifier an Add or Multiply of its amount, followed by its conditions
    AllOfKind,
    AllOfEnum,
    Range, ///< domains of loops; any other domain is a set
};

constexpr bool isCalculation(Op op) { return op < Op::Constant; }

struct Operation {
    Op op;
    std::string_view written;
    std::string_view usage = {}; ///< only a function has one
    std::size_t fewest = 2;
    std::size_t most = 2;
    Whole whole = Whole::Never;
    bool canFail = false;
    Value (*result)(Value a, Value b) = nullptr; ///< of a calculation
    MessageId ifNoResult = tooLarge;
};

// clang-format off
#define BEFALL_OPERATION(name, written, usage, fewest, most, whole, canFail, result, ifNoResult) \
    Operation{Op::name, written, usage, fewest, most, Whole::whole, canFail, \
              [](Value a, [[maybe_unused]] Value b) { return result; }, ifNoResult},
// clang-format on

/// The calculations, and then every other operation that has a spelling.
inline constexpr std::array operations = {
    BEFALL_CALCULATIONS(BEFALL_OPERATION) //
    Operation{Op::Equal, "=="},
    Operation{Op::NotEqual, "!="},
    Operation{Op::Less, "<"},
    Operation{Op::LessOrEqual, "<="},
    Operation{Op::Greater, ">"},
    Operation{Op::GreaterOrEqual, ">="},
    Operation{Op::And, "and"},
    Operation{Op::Or, "or"},
    Operation{Op::Clamp, "clamp", "clamp(x, low, high)", 3, 3},
    Operation{Op::Random, "random", "random(low, high)"},
    Operation{Op::Noise, "noise", "noise(x, y)"},
    Operation{Op::Times, "times", "times(path)", 1, 2},
    Operation{Op::TurnsSince, "turns_since", "turns_since(path)", 1, 2},
    Operation{Op::Count, "count", "count(c in kind where …)", 1, 1},
    Operation{Op::Any, "any", "any(c in kind where …)", 1, 1},
    Operation{Op::Sum, "sum", "sum(c.field for c in kind)", 1, 1},
    Operation{Op::Pick, "pick", "pick(c in kind where …)", 1, 1},
};

constexpr const Operation& calculation(Op op) { return operations[static_cast<std::size_t>(op)]; }

inline const Operation* findOperation(std::string_view written) {
    for (const Operation& operation : operations)
        if (operation.written == written) return &operation;
    return nullptr;
}

/// Those whose names no formula may take. A project's own `pick` wins, since projects had that name first.
inline const Operation* findFunction(std::string_view name) {
    const Operation* found = findOperation(name);
    return found && !found->usage.empty() && found->op != Op::Pick ? found : nullptr;
}

} // namespace befall
