#pragma once

#include "runtime/lang/operations.h"

#include <memory>
#include <span>

namespace befall {

struct Statement;

/// Where code was written, for faults.
struct Origin {
    std::string path;
    std::string source;
};

/// Where an operand is read from.
enum class Bank : std::uint8_t { Register, Local, Variable, Constant };

/// `a` and `b` are operands unless a comment says what else they are, and a result goes to the register `to`.
/// A test jumps to `to` if its verdict equals `flag`. A loop keeps its member in the register `a`, and its state in the
/// next two.
#define BEFALL_OPCODES(ROW)                                                                                            \
    ROW(Move)                                                                                                          \
    ROW(Text)       /* `b` is in Program::texts */                                                                     \
    ROW(Present)    /* none for an entity that is gone */                                                              \
    ROW(Field)      /* `b` is the field */                                                                             \
    ROW(Keyed)      /* the key `b`, an entity if `flag`, of the variable `low`; of a field of `a` if `high` */         \
    ROW(EnumField)  /* `b` is where the field begins in Schema::enumFields */                                          \
    ROW(Fit)        /* into `low` to `high`, and rounded if `flag` */                                                  \
    ROW(Accumulate) /* adds to `to`, with no check of the limit */                                                     \
    ROW(MakeSet)    /* of `b` registers from `a` on */                                                                 \
    ROW(Union)                                                                                                         \
    ROW(Difference)                                                                                                    \
    ROW(Random)                                                                                                        \
    ROW(Pick) /* from 1 to `a`; 0 if that is 0, which is a fault unless `flag` */                                      \
    ROW(Noise)                                                                                                         \
    ROW(Times)      /* `b` is the place; for the entity `a` if `flag` */                                               \
    ROW(TurnsSince) /* likewise */                                                                                     \
    ROW(Jump)                                                                                                          \
    ROW(TestRange)    /* is `a` from `low` to `high`? */                                                               \
    ROW(TestField)    /* is the field `b`? */                                                                          \
    ROW(TestFieldHas) /* has the field `b` the member `low`? */                                                        \
    ROW(TestFieldIs)  /* is the field `low` equal to `b`? */                                                           \
    ROW(TestHas)                                                                                                       \
    ROW(TestLess)                                                                                                      \
    ROW(TestEqual)                                                                                                     \
    ROW(TestSame)     /* of entities, which may be gone */                                                             \
    ROW(TestText)     /* `b` is in Program::texts */                                                                   \
    ROW(TestBroken)   /* `b` is the event */                                                                           \
    ROW(OverKind)     /* `b` is the kind; if `flag`, it may keep to those whose field `low` holds the member */        \
    ROW(OverRange)    /* from the member to `b` */                                                                     \
    ROW(OverSet)      /* `b` */                                                                                        \
    ROW(OverGathered) /* what is gathered from here on */                                                              \
    ROW(NextOfKind)   /* these jump while there is a member, at a unit of work if `flag` */                            \
    ROW(NextInRange)                                                                                                   \
    ROW(NextInSet)                                                                                                     \
    ROW(NextGathered) /* only the living if `b` */                                                                     \
    ROW(EndOfKind)                                                                                                     \
    ROW(Gather)                                                                                                        \
    ROW(Call) /* `b` is the formula, whose locals are the registers from `a` on; of effects if `flag` */               \
    ROW(Return)                                                                                                        \
    ROW(SetLocal) /* `to` is the local */                                                                              \
    ROW(Change)   /* the variable `to` becomes itself times `low`, plus `a` times `high`; stops its timers if `flag`,  \
                     and its timed changes if `b` */                                                                   \
    ROW(Command)  /* `b` is in Program::commands, and its Operands are the registers from `a` on */

enum class Opcode : std::uint8_t { BEFALL_CALCULATIONS(BEFALL_NAME) BEFALL_OPCODES(BEFALL_NAME) };

/// Whether the same operands always give the same, at no cost in work.
constexpr bool readsOnlyOperands(Opcode opcode) {
    using enum Opcode;
    constexpr std::array others = {Move,    Text,     EnumField, Fit,      Jump,  TestRange,
                                   TestHas, TestLess, TestEqual, TestText, Return};
    return opcode < Move || std::ranges::find(others, opcode) != others.end();
}

struct Instruction {
    Opcode opcode = Opcode::Return;
    bool flag = false;
    Bank aBank = Bank::Register;
    Bank bBank = Bank::Register;
    Index to = 0;
    Index a = 0;
    Index b = 0;
    Value low = 0;
    Value high = 0;

    bool operator==(const Instruction&) const = default;
    [[nodiscard]] bool covers(Value value) const {
        return std::min(std::max(value, low), high) == value; // without a branch
    }
    /// What Opcode::Fit makes of it.
    [[nodiscard]] Value fit(Value value) const {
        value = std::min(std::max(value, low), high);
        return flag ? rounded(value) : value + 0.0;
    }
    [[nodiscard]] bool testsVariable() const { return opcode == Opcode::TestRange && aBank == Bank::Variable; }
};

/// The order of a command's values in the registers. Those that its statement lacks hold anything. The key of
/// what it assigns to is its first argument.
enum Operands : std::uint8_t { ValueOperand, OwnerOperand, DurationOperand, FirstArgument };

/// The one form in which expressions, conditions and effects are run. One of a list points into that list, so the list
/// may be moved, but not changed.
struct Program {
    std::vector<Instruction> instructions;
    std::vector<Value> constants;
    Index registerCount = 0; ///< with those of the formulas that it calls
    Index work = 0;          ///< to begin it
    std::vector<std::string> texts;
    std::vector<std::pair<const Statement*, const Origin*>> commands;
    std::vector<std::pair<Index, const Origin*>> origins; ///< of a list: where each item begins

    /// Null unless it is of a list.
    [[nodiscard]] const Origin* originAt(const Instruction* at) const {
        const auto after = std::ranges::upper_bound(origins, at - instructions.data(), {}, [](const auto& item) {
            return static_cast<std::ptrdiff_t>(item.first);
        });
        return after == origins.begin() ? nullptr : (after - 1)->second;
    }
};

/// One line for each instruction: `l` is a local, `v` a variable, and `r` a register or a plain number.
[[nodiscard]] std::string dump(const Program& program);

/// A list of conditions as one program, which returns the place of the first that fails, or noIndex.
struct Conditions {
    /// The program's first instructions, as far as each tests a variable or a role's field and can only fail the list.
    /// Most lists end within these, so they are run without entering the interpreter.
    std::span<const Instruction> plain;
    Index firstExit = 0; ///< a test that fails condition i jumps to this plus i
    bool isAllPlain = true;
    std::unique_ptr<const Program> program; ///< null for an empty list

    /// Null unless the list begins by holding this variable against a constant.
    [[nodiscard]] const Instruction* firstTestOf(Index variable) const {
        const bool isFirst = !plain.empty() && plain[0].to == firstExit;
        return isFirst && plain[0].testsVariable() && plain[0].a == variable ? plain.data() : nullptr;
    }
};

} // namespace befall
