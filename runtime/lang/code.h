#pragma once

#include "runtime/lang/syntax.h"
#include "runtime/lang/value.h"

#include <algorithm>

namespace befall {

enum class Op : std::uint8_t {
    Constant,
    Text,
    Variable,
    Local,
    Field,
    EnumField,
    Present, ///< an entity, or none once it is gone
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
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
    Min,
    Max,
    Abs,
    Floor,
    Ceil,
    Round,
    Clamp,
    Sqrt,
    Random,
    Noise,
    Times,
    TurnsSince,
    Call,
    Count,
    Any,
    Sum,
    AllOfKind,
    AllOfEnum,
    Range, ///< domains of loops; any other domain is a set
};

/// A checked expression, its names resolved to positions.
struct Expr {
    Op op = Op::Constant;
    Type type = {};
    Index index = 0;
    std::vector<Expr> args = {};
    Value value = 0;
    std::string text = {};

    [[nodiscard]] bool isConstant() const { return op == Op::Constant; }
    /// Whether this reads a local whose slot is at least `first` and below `last`.
    [[nodiscard]] bool readsLocals(Index first, Index last) const;
};

inline Expr constant(Value value, Type type = numberType) { return {.type = type, .value = value}; }

enum class Assignment : std::uint8_t { Set, Add, Subtract, Multiply };

struct Statement {
    struct Argument {
        Index index = 0; ///< the role, field or parameter
        Expr value;
        bool passedOn = false; ///< a role that `fire` takes by name
    };
    Verb verb = Verb::End;
    Assignment assignment = Assignment::Set;
    Index index = 0;      ///< the event, pool, kind or formula
    Index slot = noIndex; ///< the local that it defines
    Expr target;
    std::optional<Expr> value;
    std::optional<Expr> duration;
    std::optional<Expr> condition;
    std::vector<Argument> arguments;
    std::vector<Statement> body;
    std::string signal;
};

/// Where code was written, for faults.
struct Origin {
    std::string path;
    std::string source;
};

/// A condition such as `stock.food > 30` or `not hero.traits has brave`. Most of a turn goes into these, so they are
/// also kept in a form that needs no walk through the tree.
struct Test {
    enum class Of : std::uint8_t { Nothing, Variable, Field, Member };
    Of of = Of::Nothing;
    bool inside = true; ///< whether it holds within the range, or outside it
    Index slot = 0;     ///< of the variable, or of the local that holds the entity
    Index field = 0;
    Value low = 0; ///< for a set, the member
    Value high = 0;

    [[nodiscard]] static Test from(const Expr& expr);
    [[nodiscard]] bool passes(Value value) const {
        return (std::min(std::max(value, low), high) == value) == inside; // without a branch
    }
};

struct Code {
    Expr expr;
    Origin origin = {};
    Test test = {};
};

/// An effect such as `stock.food -= 50`, likewise: the variable becomes itself times `factor`, plus `term`.
struct Adjustment {
    Index slot = noIndex; ///< none if the effect has another shape
    Value factor = 1;
    Value term = 0;

    [[nodiscard]] static Adjustment from(const Statement& statement);
};

struct Effect {
    Adjustment adjustment;
    Statement statement;
    Origin origin;
};

struct Local {
    enum class Sort : std::uint8_t { Let, Role, Fixed };
    std::string id;
    Type type;
    Sort sort = Sort::Let;
    std::vector<std::string> was = {};

    /// Now, or formerly.
    [[nodiscard]] bool isCalled(const std::string& name) const {
        return id == name || std::ranges::find(was, name) != was.end();
    }
};

} // namespace befall
