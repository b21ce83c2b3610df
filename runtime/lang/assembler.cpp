#include "runtime/lang/assembler.h"

#include "runtime/lang/clues.h"

namespace befall {
namespace {

using Operand = Assembler::Operand;

constexpr Value endless = std::numeric_limits<Value>::infinity();

Operand inRegister(Index index, bool isWhole = false) { return {Bank::Register, index, isWhole}; }

} // namespace

Index Assembler::take(Index count) {
    top += count;
    program.registerCount = std::max(program.registerCount, top);
    return top - count;
}

Operand Assembler::constant(Value number) {
    program.constants.push_back(number);
    return {Bank::Constant, sizeOf(program.constants) - 1, number == std::floor(number)};
}

Index Assembler::text(const std::string& words) {
    program.texts.push_back(words);
    return sizeOf(program.texts) - 1;
}

Index Assembler::emit(const Instruction& instruction) {
    program.instructions.push_back(instruction);
    return sizeOf(program.instructions) - 1;
}

Index Assembler::emit(Instruction instruction, Operand a) {
    instruction.aBank = a.bank;
    instruction.a = a.index;
    return emit(instruction);
}

Index Assembler::emit(Instruction instruction, Operand a, Operand b) {
    instruction.bBank = b.bank;
    instruction.b = b.index;
    return emit(instruction, a);
}

void Assembler::land(const Jumps& jumps) {
    for (const Index jump : jumps) program.instructions[jump].to = sizeOf(program.instructions);
}

Operand Assembler::result(Index first, Instruction instruction, Operand a, std::optional<Operand> b, bool isWhole) {
    top = first;
    instruction.to = take();
    b ? emit(instruction, a, *b) : emit(instruction, a);
    return inRegister(first, isWhole);
}

Index Assembler::push(Index wanted, Operand operand) {
    if (operand.bank != Bank::Register || operand.index != wanted) result(wanted, {Opcode::Move}, operand, {}, false);
    top = wanted + 1;
    return wanted;
}

Operand Assembler::calculate(Index first, Op op, Operand a, Operand b) {
    const Operation& row = calculation(op);
    if (a.bank == Bank::Constant && b.bank == Bank::Constant) {
        const Value known = row.result(program.constants[a.index], program.constants[b.index]);
        if (std::abs(known) <= limits::number) return constant(known);
    }
    const bool isWhole = row.whole == Whole::Always || (row.whole == Whole::IfOperandsAre && a.isWhole && b.isWhole);
    return result(first, {static_cast<Opcode>(op)}, a, b, isWhole);
}

Operand Assembler::fitted(Index first, Operand operand, const Variable& parameter) {
    const bool rounds = parameter.type.is(Type::Base::Int);
    if ((operand.isWhole || !rounds) && parameter.min == -limits::number && parameter.max == limits::number)
        return operand;
    return result(first, {.opcode = Opcode::Fit, .flag = rounds, .low = parameter.min, .high = parameter.max}, operand,
                  {}, rounds);
}

void Assembler::pushArgument(const Expr& expr, const Variable& parameter) {
    const Index first = top;
    push(first, fitted(first, value(expr), parameter));
}

void Assembler::call(Index formula, Index first) {
    const Formula& called = schema.formulas[formula];
    top = first;
    take(std::max<Index>(called.frameSize, 1) + called.program()->registerCount);
    emit({.opcode = Opcode::Call, .flag = !called.value, .to = first, .a = first, .b = formula});
    top = first + 1;
}

const Expr* Assembler::inlinedBody(const Expr& call) const {
    const Formula& formula = schema.formulas[call.index];
    return formula.value && formula.size <= mostInlined ? &formula.value->expr : nullptr;
}

std::vector<std::optional<Operand>> Assembler::bindArguments(const Expr& call) {
    std::vector<std::optional<Operand>> arguments;
    for (const Variable& parameter : schema.formulas[call.index].params) {
        const Index first = top;
        arguments.emplace_back(fitted(first, stored(call.args[arguments.size()]), parameter));
    }
    return std::exchange(bound, std::move(arguments));
}

Operand Assembler::value(const Expr& expr) {
    const Index first = top;
    const std::vector<Expr>& args = expr.args;
    const bool isInt = expr.type.is(Type::Base::Int);
    const auto ofTwo = [&](Opcode opcode, bool isWhole) {
        const Operand left = value(args[0]);
        return result(first, {opcode}, left, value(args[1]), isWhole);
    };
    if (expr.op == Op::Abs && args[0].op == Op::Subtract) {
        const Operand from = value(args[0].args[0]);
        return calculate(first, Op::Distance, from, value(args[0].args[1]));
    }
    if (isCalculation(expr.op) || expr.op == Op::Clamp) {
        Operand folded = value(args[0]);
        if (args.size() == 1) return calculate(first, expr.op, folded, folded);
        for (std::size_t i = 1; i < args.size(); ++i) {
            const Op op = expr.op == Op::Clamp ? std::array{Op::Max, Op::Min}.at(i - 1) : expr.op;
            folded = calculate(first, op, folded, value(args[i]));
        }
        return folded;
    }
    switch (expr.op) {
    case Op::Constant: return constant(expr.value);
    case Op::Variable: return {Bank::Variable, expr.index, isInt};
    case Op::Local: // an effect may store a fraction in a parameter, so its type says nothing
        return (expr.index < bound.size() ? bound[expr.index] : std::nullopt)
            .value_or(Operand{Bank::Local, expr.index});
    case Op::Text: return result(first, {.opcode = Opcode::Text, .b = text(expr.text)}, {}, {}, false);
    case Op::Present: return result(first, {Opcode::Present}, value(args[0]), {}, false);
    case Op::Field: return result(first, {.opcode = Opcode::Field, .b = expr.index}, stored(args[0]), {}, isInt);
    case Op::EnumField: {
        const Enum& owner = schema.enums[args[0].type.of];
        const Index column = owner.firstField + (expr.index * owner.values.size());
        return result(first, {.opcode = Opcode::EnumField, .b = column}, value(args[0]), {}, isInt);
    }
    case Op::MakeSet:
        for (const Expr& member : args) push(member);
        return result(first, {.opcode = Opcode::MakeSet, .b = sizeOf(args)}, inRegister(first), {}, false);
    case Op::Union: return ofTwo(Opcode::Union, false);
    case Op::Difference: return ofTwo(Opcode::Difference, false);
    case Op::Random: return ofTwo(Opcode::Random, true);
    case Op::Noise: return ofTwo(Opcode::Noise, false);
    case Op::Times:
    case Op::TurnsSince:
        return result(first,
                      {.opcode = expr.op == Op::Times ? Opcode::Times : Opcode::TurnsSince,
                       .flag = !args.empty(),
                       .b = expr.index},
                      args.empty() ? Operand{} : value(args[0]), {}, true);
    case Op::Call:
        if (const Expr* body = inlinedBody(expr)) {
            auto outer = bindArguments(expr);
            const Operand inlined = value(*body);
            bound = std::move(outer);
            return inlined;
        }
        for (Index i = 0; i < args.size(); ++i) pushArgument(args[i], schema.formulas[expr.index].params[i]);
        call(expr.index, first);
        return inRegister(first);
    case Op::Count:
    case Op::Any:
    case Op::Sum: return aggregate(expr);
    case Op::Pick: return pick(expr);
    case Op::Keyed: return keyed(expr);
    case Op::Modified: return modified(expr);
    default: return choose(expr);
    }
}

/// An `if`, or a condition whose verdict is wanted as a value.
Operand Assembler::choose(const Expr& expr) {
    const Index first = top;
    const bool isIf = expr.op == Op::If;
    Jumps toElse;
    branch(isIf ? expr.args[0] : expr, false, toElse);
    const Operand yes = isIf ? value(expr.args[1]) : constant(1);
    push(first, yes);
    const Index toEnd = emit({Opcode::Jump});
    land(toElse);
    top = first;
    const Operand no = isIf ? value(expr.args[2]) : constant(0);
    push(first, no);
    land({toEnd});
    return inRegister(first, yes.isWhole && no.isWhole);
}

Assembler::Loop Assembler::beginLoop(const Expr& domain, Index slot, const Expr* filter, bool costsWork) {
    const Index member = top;
    Loop loop{{.flag = costsWork, .a = member}, 0, {}};
    Instruction over{.a = member};
    std::optional<Operand> extent;
    if (domain.op == Op::AllOfKind) {
        const Clue clue = filter ? ClueFinder(schema, slot).next(*filter).value_or(Clue()) : Clue();
        if (clue.field != noIndex) push(*clue.target);
        over = {.opcode = Opcode::OverKind, .flag = clue.field != noIndex, .a = member, .b = domain.index};
        over.low = over.flag ? clue.field : 0;
        loop.next.opcode = Opcode::NextOfKind;
        loop.next.b = domain.index;
    } else if (domain.op == Op::Range || domain.op == Op::AllOfEnum) {
        const bool isRange = domain.op == Op::Range;
        push(member, isRange ? value(domain.args[0]) : constant(0));
        extent = isRange ? value(domain.args[1]) : constant(schema.enums[domain.index].values.size() - 1.0);
        over.opcode = Opcode::OverRange;
        loop.next.opcode = Opcode::NextInRange;
    } else {
        extent = value(domain);
        over.opcode = Opcode::OverSet;
        loop.next.opcode = Opcode::NextInSet;
    }
    top = member;
    take(3);
    loop.toNext.push_back(extent ? emit(over, inRegister(member), *extent) : emit(over));
    beginBody(loop, slot, domain.op == Op::Range);
    if (filter) branch(*filter, false, loop.toNext);
    return loop;
}

void Assembler::beginBody(Loop& loop, Index slot, bool isWhole) {
    loop.body = sizeOf(program.instructions);
    bound.resize(slot + 1);
    bound[slot] = inRegister(loop.next.a, isWhole);
}

void Assembler::endLoop(Loop& loop, const Jumps& exits) {
    land(loop.toNext);
    loop.next.to = loop.body;
    emit(loop.next);
    land(exits);
    if (loop.next.opcode == Opcode::NextOfKind) emit({Opcode::EndOfKind});
    for (std::optional<Operand>& one : bound)
        if (one && one->bank == Bank::Register && one->index == loop.next.a) one.reset();
    top = loop.next.a;
}

Operand Assembler::aggregate(const Expr& expr) {
    const Index total = push(top, constant(0));
    Loop loop = beginLoop(expr.args[0], expr.index, &expr.args[1], true);
    const Operand term = expr.op == Op::Sum ? value(expr.args[2]) : constant(1);
    emit({.opcode = Opcode::Accumulate, .to = total}, term);
    endLoop(loop, expr.op == Op::Any ? Jumps{emit({Opcode::Jump})} : Jumps{});
    const Operand sum = inRegister(total, term.isWhole);
    return expr.op == Op::Sum ? calculate(total, Op::Add, sum, constant(0)) : sum; // which checks the limit
}

// It counts the members, rolls, and goes through them again as far as the roll says.
Operand Assembler::pick(const Expr& expr) {
    const Index picked = push(top, constant(0));
    const Operand count = aggregate({Op::Count, numberType, expr.index, expr.args});
    const Operand left = result(picked + 1, {Opcode::Pick, expr.type.is(Type::Base::Entity)}, count, {}, true);
    Loop loop = beginLoop(expr.args[0], expr.index, &expr.args[1], true);
    emit({.opcode = Opcode::Accumulate, .to = left.index}, constant(-1));
    loop.toNext.push_back(emit({Opcode::TestRange}, left));
    emit({.opcode = Opcode::Move, .to = picked, .a = loop.next.a});
    endLoop(loop, {emit({Opcode::Jump})});
    top = picked + 1;
    return inRegister(picked, true);
}

Operand Assembler::keyed(const Expr& expr) {
    const Index first = top;
    const Expr& base = expr.args[0];
    const Operand owner = base.op == Op::Field ? stored(base.args[0]) : constant(0);
    return result(first,
                  {.opcode = Opcode::Keyed,
                   .flag = expr.args[1].type.is(Type::Base::Entity),
                   .low = static_cast<Value>(base.index),
                   .high = base.op == Op::Field ? 1.0 : 0.0},
                  owner, value(expr.args[1]), expr.type.is(Type::Base::Int));
}

Operand Assembler::modified(const Expr& expr) {
    const Index total = push(expr.args[0]);
    for (const Expr& modifier : std::span(expr.args).subspan(1)) {
        Jumps skips;
        for (const Expr& condition : std::span(modifier.args).subspan(1)) branch(condition, false, skips);
        calculate(total, modifier.op, inRegister(total), value(modifier.args[0]));
        land(skips);
    }
    return inRegister(total);
}

void Assembler::testRange(const Expr& subject, Value low, Value high, bool when, Jumps& jumps) {
    Instruction test{.opcode = Opcode::TestRange, .flag = when, .low = low, .high = high};
    if (subject.op == Op::Field) {
        test.opcode = Opcode::TestField;
        test.b = subject.index;
    }
    jumps.push_back(emit(test, subject.op == Op::Field ? stored(subject.args[0]) : value(subject)));
}

void Assembler::testEqual(Operand left, const Expr& right, bool when, Jumps& jumps) {
    const Index first = top;
    if (right.op == Op::Text)
        jumps.push_back(emit({.opcode = Opcode::TestText, .flag = when, .b = text(right.text)}, left));
    else if (right.type.is(Type::Base::Entity))
        jumps.push_back(emit({Opcode::TestSame, when}, left, stored(right)));
    else
        jumps.push_back(emit({Opcode::TestEqual, when}, left, value(right)));
    top = first;
}

// Each comparison is `==` or `<`, perhaps negated, and perhaps with its sides swapped.
void Assembler::compare(const Expr& comparison, bool when, Jumps& jumps) {
    const Op op = comparison.op;
    const Expr& left = comparison.args[0];
    const Expr& right = comparison.args[1];
    const bool isEquality = op == Op::Equal || op == Op::NotEqual;
    const bool isNegated = op == Op::NotEqual || op == Op::GreaterOrEqual || op == Op::LessOrEqual;
    const bool isSwapped = op == Op::Greater || op == Op::LessOrEqual;
    when = when != isNegated;
    const bool isRightAtHand =
        (right.op == Op::Variable || right.op == Op::Local) && !right.type.is(Type::Base::Entity);
    if (isEquality && left.op == Op::Field && isRightAtHand) {
        const Operand owner = stored(left.args[0]);
        jumps.push_back(emit({.opcode = Opcode::TestFieldIs, .flag = when, .low = static_cast<Value>(left.index)},
                             owner, value(right)));
    } else if (isEquality && (!right.isConstant() || right.type.is(Type::Base::Entity))) {
        testEqual(stored(left), right, when, jumps);
    } else if (isEquality) {
        testRange(left, right.value, right.value, when, jumps);
    } else if (right.isConstant()) {
        testRange(left, isSwapped ? -endless : right.value, isSwapped ? right.value : endless, !when, jumps);
    } else {
        const std::array sides = {value(left), value(right)};
        jumps.push_back(emit({Opcode::TestLess, when}, sides.at(isSwapped ? 1 : 0), sides.at(isSwapped ? 0 : 1)));
    }
}

void Assembler::branch(const Expr& condition, bool when, Jumps& jumps) {
    const Index first = top;
    const std::vector<Expr>& args = condition.args;
    const Op op = condition.op;
    Jumps past;
    if (op == Op::Constant) {
        if ((condition.value != 0) == when) jumps.push_back(emit({Opcode::Jump}));
    } else if (op == Op::Not) {
        branch(args[0], !when, jumps);
    } else if (op == Op::And || op == Op::Or) {
        const bool decisive = op == Op::Or;
        branch(args[0], decisive, when == decisive ? jumps : past);
        branch(args[1], when, jumps);
    } else if (op >= Op::Equal && op <= Op::GreaterOrEqual) {
        compare(condition, when, jumps);
    } else if (op == Op::OneOf) {
        const Operand sought = value(args[0]);
        for (const Expr& candidate : std::span(args).subspan(1))
            testEqual(sought, candidate, true, when ? jumps : past);
        if (!when) jumps.push_back(emit({Opcode::Jump}));
    } else if (op == Op::Has && args[0].op == Op::Field && args[1].isConstant()) {
        jumps.push_back(emit({.opcode = Opcode::TestFieldHas, .flag = when, .b = args[0].index, .low = args[1].value},
                             stored(args[0].args[0])));
    } else if (op == Op::Has) {
        const Operand set = value(args[0]);
        jumps.push_back(emit({Opcode::TestHas, when}, set, value(args[1])));
    } else if (const Expr* body = op == Op::Call ? inlinedBody(condition) : nullptr) {
        auto outer = bindArguments(condition);
        branch(*body, when, jumps);
        bound = std::move(outer);
    } else {
        testRange(condition, 0, 0, !when, jumps);
    }
    land(past);
    top = first;
}

} // namespace befall
