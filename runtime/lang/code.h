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
    /// The Variable or Field that has the key, or else this itself.
    [[nodiscard]] const Expr& withoutKey() const { return op == Op::Keyed ? args[0] : *this; }
};

inline Expr constant(Value value, Type type = numberType) { return {.type = type, .value = value}; }

enum class Assignment : std::uint8_t { Set, Add, Subtract, Multiply };

/// Of any but Assignment::Set.
constexpr Op operationOf(Assignment assignment) {
    return std::array{Op::Add, Op::Subtract, Op::Multiply}[static_cast<std::size_t>(assignment) - 1];
}

struct Statement {
    struct Argument {
        Index index = 0; ///< the role, field or parameter; an event's parameters follow its roles
        Expr value;
        bool passedOn = false; ///< a role that `fire` takes by name
        std::string name = {}; ///< of what a `draw` gives, which each event may have in another place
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

    /// Within any loops.
    [[nodiscard]] const Statement& innermost() const { return body.empty() ? *this : body.front().innermost(); }
};

struct Breakdown;

struct Code {
    Expr expr;
    Origin origin = {};
    std::shared_ptr<const Program> program = {};     ///< null for a constant
    std::shared_ptr<const Breakdown> breakdown = {}; ///< of an amount with modifiers
};

/// The parts of an amount with modifiers, to tell which of them applied.
struct Breakdown {
    struct Modifier {
        std::vector<Code> when;
        Op op = Op::Add; ///< or Multiply
        Code amount;
    };
    Code base;
    std::vector<Modifier> modifiers;
};

/// Most fields are absent in most nodes, and then take no room.
using OptionalCode = std::unique_ptr<const Code>;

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

/// An item of `effects`. A block is a Verb::If, or a Verb::For whose statement has no body of its own.
struct Effect {
    Statement statement;
    Origin origin;
    std::vector<Code> conditions = {};
    std::vector<Effect> body = {};
    std::vector<Effect> otherwise = {};
    struct Scope {
        std::string pointer; ///< of one of its lists
        std::vector<Local> locals;
    };
    std::vector<Scope> scopes = {};

    [[nodiscard]] bool isBlock() const {
        return statement.verb == Verb::If || (statement.verb == Verb::For && statement.body.empty());
    }
};

/// Adds the locals that the blocks around this field declare.
inline void addLocalsOfBlocks(const std::vector<Effect>& effects, const std::string& pointer,
                              std::vector<Local>& locals) {
    for (const Effect& effect : effects) {
        for (const Effect::Scope& scope : effect.scopes)
            if (pointer.starts_with(scope.pointer + '/'))
                locals.insert(locals.end(), scope.locals.begin(), scope.locals.end());
        addLocalsOfBlocks(effect.body, pointer, locals);
        addLocalsOfBlocks(effect.otherwise, pointer, locals);
    }
}

} // namespace befall
