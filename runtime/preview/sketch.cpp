#include "runtime/preview/sketch.h"

#include "runtime/lang/code_generator.h"

namespace befall {

void Sketch::Locals::set(Index slot, Range value) {
    newborn.erase(slot);
    frame[slot] = value.isExact() ? value.low : 0;
    if (value.isExact())
        doubtful.erase(slot);
    else
        doubtful[slot] = value;
}

// With a list and no recursion, since formulas that use formulas go deeper than a small stack.
bool Sketch::isInDoubt(const Expr& expr, const Locals& locals) {
    const bool hasDoubts = doubts.isWhoLives || !doubts.somewhere.empty() || !doubts.everywhere.empty();
    // Within a formula, the locals are its arguments, which are asked about apart.
    for (std::vector<std::pair<const Expr*, bool>> waiting = {{&expr, false}}; !waiting.empty();) {
        const auto [part, isInFormula] = waiting.back();
        waiting.pop_back();
        evaluator.spend(1);
        const Variable* read = evaluator.schema.variableOf(*part);
        if (part->op == Op::Random || part->op == Op::Pick || (part->op == Op::AllOfKind && doubts.isWhoLives) ||
            (part->op == Op::Local && !isInFormula && locals.doubtful.contains(part->index)) ||
            (read && (doubts.somewhere.contains(read) || doubts.everywhere.contains(read))))
            return true;
        for (const Expr& arg : part->args) waiting.emplace_back(&arg, isInFormula);
        if (part->op != Op::Call || !hasDoubts) continue;
        if (const auto& body = evaluator.schema.formulas[part->index].value) waiting.emplace_back(&body->expr, true);
    }
    return false;
}

Range Sketch::valueOf(const Expr& expr, const Locals& locals) {
    constexpr Index deepestEstimate = 100;
    if (expr.isConstant()) return Range(expr.value);
    if (isInDoubt(expr, locals)) {
        const Scoped deeper(depth_, depth_ + 1);
        return depth_ > deepestEstimate ? Range::unknown() : estimate(expr, locals);
    }
    std::shared_ptr<const Program>& program = programs_[&expr];
    if (!program) program = programOf(expr, evaluator.schema);
    const Code code{.expr = {}, .program = program};
    const Scoped blameless(evaluator.origin, nullptr);
    return Range(evaluator.eval(code, locals.frame));
}

Sketch::Locals Sketch::localsOfCall(const Formula& formula, std::span<const Expr* const> arguments,
                                    const Locals& locals) {
    Locals own{Frame(formula.frameSize)};
    for (Index slot = 0; slot < arguments.size(); ++slot) {
        const Expr& argument = *arguments[slot];
        own.set(slot, fit(formula.params[slot], valueOf(argument, locals)));
        if (std::ranges::any_of(locals.newborn, [&](Index one) { return argument.isEntityIn(one); }))
            own.newborn.insert(slot);
    }
    return own;
}

Range Sketch::estimateModified(const Expr& expr, const Locals& locals) {
    Range total = valueOf(expr.args[0], locals);
    for (const Expr& modifier : std::span(expr.args).subspan(1)) {
        Range verdict(1);
        for (const Expr& condition : std::span(modifier.args).subspan(1))
            if (const Range own = verdict == Range(0) ? verdict : valueOf(condition, locals); own != Range(1))
                verdict = own;
        if (!verdict.isExact()) return Range::unknown();
        if (verdict.low != 0) total = calculate(modifier.op, total, valueOf(modifier.args[0], locals));
    }
    return total;
}

Range Sketch::estimate(const Expr& expr, const Locals& locals) {
    const auto arg = [&](std::size_t position) { return valueOf(expr.args[position], locals); };
    if (isCalculation(expr.op) || expr.op == Op::Clamp) {
        Range folded = arg(0);
        if (expr.args.size() == 1) return calculate(expr.op, folded, folded);
        for (std::size_t i = 1; i < expr.args.size(); ++i)
            folded = calculate(expr.op == Op::Clamp ? std::array{Op::Max, Op::Min}.at(i - 1) : expr.op, folded, arg(i));
        return folded;
    }
    switch (expr.op) {
    case Op::Local: return locals.doubtful.at(expr.index);
    case Op::Present: return arg(0);
    case Op::Variable:
    case Op::Field:
    case Op::Keyed: {
        const std::optional<Place> place = placeOf(expr, locals);
        return place && exists(*place) ? at(*place) : Range::unknown();
    }
    case Op::Random: {
        const Range low = calculate(Op::Ceil, arg(0), {});
        const Range high = calculate(Op::Floor, arg(1), {});
        if (low.low > high.high) return Range(0);
        return low.high > high.low ? Range(low.low, high.high).with(Range(0)) : Range(low.low, high.high);
    }
    case Op::If:
        if (const Range verdict = arg(0); verdict.isExact()) return arg(verdict.low != 0 ? 1 : 2);
        return expr.type.isNumeric() ? arg(1).with(arg(2)) : Range::unknown();
    case Op::Modified: return estimateModified(expr, locals);
    case Op::Call: {
        const Formula& formula = evaluator.schema.formulas[expr.index];
        if (formula.external || !formula.value) return Range::unknown();
        std::vector<const Expr*> arguments;
        arguments.reserve(expr.args.size());
        for (const Expr& argument : expr.args) arguments.push_back(&argument);
        return valueOf(formula.value->expr, localsOfCall(formula, arguments, locals));
    }
    default: return Range::unknown();
    }
}

std::optional<bool> Sketch::holds(std::span<const Code> conditions, const Locals& locals) {
    std::optional<bool> verdict = true;
    for (const Code& condition : conditions) {
        const Range own = valueOf(condition.expr, locals);
        if (own == Range(0)) return false;
        if (!own.isExact()) verdict.reset();
    }
    return verdict;
}

std::optional<Place> Sketch::placeOf(const Expr& target, const Locals& locals) {
    const Expr& base = target.withoutKey();
    const Range owner = base.op == Op::Field ? valueOf(base.args[0], locals) : Range(0);
    const Range key = target.op == Op::Keyed ? valueOf(target.args[1], locals) : Range(0);
    if (!owner.isExact() || !key.isExact()) return std::nullopt;
    const Index filed = target.op == Op::Keyed ? keyOf(key.low, target.args[1].type.is(Type::Base::Entity)) : 0;
    const bool isThroughNone = (base.op == Op::Field && owner.low == 0) || (target.op == Op::Keyed && filed == 0);
    return Place{indexOf(owner.low), isThroughNone ? noIndex : base.index, filed};
}

Range Sketch::at(Place place) const {
    if (doubts.everywhere.contains(&evaluator.state.variableAt(evaluator.schema, place))) return Range::unknown();
    const auto doubtful = doubts.places.find(place);
    return doubtful == doubts.places.end() ? Range(evaluator.state.at(place)) : doubtful->second;
}

void Sketch::put(Place place, Value value) {
    State& state = evaluator.state;
    state.put(place, value);
    if (state.variableAt(evaluator.schema, place).type.is(Type::Base::Entity)) state.referrers = Referrers();
}

void Sketch::write(Place place, Range value) {
    if (!value.isExact()) {
        doubts.places[place] = value;
        doubts.somewhere.insert(&evaluator.state.variableAt(evaluator.schema, place));
        return;
    }
    doubts.places.erase(place);
    rubbers_.emplace_back([this, place, before = evaluator.state.at(place)] { put(place, before); });
    put(place, value.low);
}

void Sketch::enterHistory(Index entity, Index key) {
    State& state = evaluator.state;
    Mark& mark = state.writableMark(entity, key);
    rubbers_.emplace_back([&state, entity, key, before = mark] { state.writableMark(entity, key) = before; });
    ++mark.count;
    mark.lastTurn = state.turn();
}

void Sketch::rubOutSince(std::size_t stroke) {
    for (; rubbers_.size() > stroke; rubbers_.pop_back()) rubbers_.back()();
}

} // namespace befall
