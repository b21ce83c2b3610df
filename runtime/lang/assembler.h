#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// Writes a Program: its instructions, registers and jumps, and the code of expressions.
class Assembler {
public:
    struct Operand {
        Bank bank = Bank::Register;
        Index index = 0;
        bool isWhole = false; ///< for sure
    };
    /// Instructions that wait to be told where they jump to.
    using Jumps = std::vector<Index>;
    struct Loop {
        Instruction next;
        Index body = 0;
        Jumps toNext;
    };
    /// Formulas up to this size are written out where they are used.
    static constexpr Index mostInlined = 96;

    explicit Assembler(const Schema& declared) : schema(declared) {}

    const Schema& schema;
    Program program;
    Index top = 0;                             ///< the first free register
    std::vector<std::optional<Operand>> bound; ///< by slot: a loop's member, or a parameter of an inlined formula

    Operand value(const Expr& expr);
    /// Computes it into the first free register, and takes that.
    Index push(const Expr& expr) {
        const Index wanted = top;
        return push(wanted, value(expr));
    }
    Index push(Index wanted, Operand operand);
    /// Jumps if the condition's verdict is `when`, and otherwise goes on.
    void branch(const Expr& condition, bool when, Jumps& jumps);
    /// What follows runs for each member that passes `filter`, with the member bound to `slot`.
    Loop beginLoop(const Expr& domain, Index slot, const Expr* filter, bool costsWork);
    void beginBody(Loop& loop, Index slot, bool isWhole);
    void endLoop(Loop& loop, const Jumps& exits = {});
    /// Pushes what a formula's parameter makes of a value.
    void pushArgument(const Expr& expr, const Variable& parameter);
    /// Its arguments are the registers from `first` on.
    void call(Index formula, Index first);

    Operand constant(Value number);
    Index take(Index count = 1);
    Index emit(Instruction instruction, Operand a);
    Index emit(Instruction instruction, Operand a, Operand b);
    Index emit(const Instruction& instruction);
    /// Emits an instruction whose result goes to the register `first`, and frees those after it.
    Operand result(Index first, Instruction instruction, Operand a, std::optional<Operand> b, bool isWhole);
    Operand calculate(Index first, Op op, Operand a, Operand b);
    void land(const Jumps& jumps);
    /// An entity as it is stored, for an instruction that sees by itself whether it is gone.
    Operand stored(const Expr& entity) { return value(entity.op == Op::Present ? entity.args[0] : entity); }

private:
    Operand choose(const Expr& expr);
    Operand aggregate(const Expr& expr);
    Operand pick(const Expr& expr);
    Operand keyed(const Expr& expr);
    Operand modified(const Expr& expr);
    Operand fitted(Index first, Operand operand, const Variable& parameter);
    [[nodiscard]] const Expr* inlinedBody(const Expr& call) const;
    /// Gives the bindings of the caller.
    std::vector<std::optional<Operand>> bindArguments(const Expr& call);
    void compare(const Expr& comparison, bool when, Jumps& jumps);
    void testRange(const Expr& subject, Value low, Value high, bool when, Jumps& jumps);
    void testEqual(Operand left, const Expr& right, bool when, Jumps& jumps);
    Index text(const std::string& words);
};

} // namespace befall
