#pragma once

#include "runtime/lang/syntax.h"
#include "runtime/lang/value.h"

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

struct Code {
    Expr expr;
    Origin origin = {};
};

struct Effect {
    Statement statement;
    Origin origin;
};

struct Local {
    enum class Sort : std::uint8_t { Let, Role, Fixed };
    std::string id;
    Type type;
    Sort sort = Sort::Let;
    std::vector<std::string> was = {};
};

} // namespace befall
