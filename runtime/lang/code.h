#pragma once

#include "runtime/lang/program.h"
#include "runtime/lang/syntax.h"

namespace befall {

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
    /// Whether this is the entity in that local.
    [[nodiscard]] bool isEntityIn(Index slot) const {
        return op == Op::Present && args[0].op == Op::Local && args[0].index == slot;
    }
};

inline Expr constant(Value value, Type type = numberType) { return {.type = type, .value = value}; }

enum class Assignment : std::uint8_t { Set, Add, Subtract, Multiply };

/// Of any but Assignment::Set.
constexpr Op operationOf(Assignment assignment) {
    return std::array{Op::Add, Op::Subtract, Op::Multiply}[static_cast<std::size_t>(assignment) - 1];
}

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

struct Code {
    Expr expr;
    Origin origin = {};
    std::shared_ptr<const Program> program = {}; ///< null for a constant
};

/// Most fields are absent in most nodes, and then take no room.
using OptionalCode = std::unique_ptr<const Code>;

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
    std::string qualifiedId = {}; ///< of a role or a parameter, as Use has it

    /// Now, or formerly.
    [[nodiscard]] bool isCalled(const std::string& name) const {
        return id == name || std::ranges::find(was, name) != was.end();
    }
};

} // namespace befall
