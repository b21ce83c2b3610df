#include "model/answers/distance.h"

#include "runtime/lang/code_generator.h"

namespace befall {
namespace {

/// The locals of its own loops do not count.
bool readsOtherLocals(const Expr& expr, std::vector<Index> known) {
    if (expr.op == Op::Local) return std::ranges::count(known, expr.index) == 0;
    if (expr.op >= Op::Count && expr.op <= Op::Pick) known.push_back(expr.index);
    return std::ranges::any_of(expr.args, [&](const Expr& arg) { return readsOtherLocals(arg, known); });
}

void addValuesRead(const Expr& expr, const World& world, Json& values) {
    if (expr.op == Op::Variable)
        values[world.schema().variables[expr.index].id] = world.valueJson(Place{0, expr.index});
    for (const Expr& arg : expr.args) addValuesRead(arg, world, values);
}

} // namespace

Distance::Distance(const Schema& schema, std::span<const Code* const> conditions, const Role* lead, Index frameSize)
    : schema_(schema), lead_(lead), frameSize_(frameSize) {
    for (const Code* condition : conditions)
        if (!readsOtherLocals(condition->expr, lead ? std::vector{lead->slot} : std::vector<Index>()))
            terms_.emplace_back(condition, termOf(condition->expr, true));
}

Distance::Term Distance::termOf(const Expr& expr, bool holds) const {
    if (expr.op == Op::Not) return termOf(expr.args[0], !holds);
    if (expr.op == Op::And || expr.op == Op::Or) {
        Term term{(expr.op == Op::And) == holds ? Op::And : Op::Or};
        for (const Expr& part : expr.args) term.parts.push_back(termOf(part, holds));
        return term;
    }
    const auto compiled = [&](Expr part) { return compileValue(std::move(part), {}, schema_); };
    Term term{Op::Constant, {}, {compiled(holds ? expr : Expr{Op::Not, boolType, 0, {expr}})}};
    if (expr.op >= Op::Equal && expr.op <= Op::GreaterOrEqual && expr.args[0].type.isNumeric())
        term.sides.insert(term.sides.end(), {compiled(expr.args[0]), compiled(expr.args[1])});
    return term;
}

double Distance::gapOf(const Term& term, const World& world, const Frame& frame) {
    if (term.op != Op::Constant) {
        double gap = term.op == Op::And ? 0 : std::numeric_limits<double>::max();
        for (const Term& part : term.parts)
            gap = term.op == Op::And ? gap + gapOf(part, world, frame) : std::min(gap, gapOf(part, world, frame));
        return gap;
    }
    if (world.peek(term.sides[0], frame).value_or(0) != 0) return 0;
    if (term.sides.size() == 1) return 1;
    const double left = world.peek(term.sides[1], frame).value_or(0);
    const double right = world.peek(term.sides[2], frame).value_or(0);
    const double gap = std::abs(left - right) + 1;
    return gap / (gap + std::abs(term.sides[1].program ? right : left) + 1);
}

std::pair<double, Frame> Distance::nearest(const World& world) const {
    constexpr std::size_t mostCandidates = 48;
    static const std::vector<Index> nobody = {0};
    const std::vector<Index>& living =
        lead_ && !world.state().living[lead_->kind].empty() ? world.state().living[lead_->kind] : nobody;
    std::pair best(std::numeric_limits<double>::max(), Frame(frameSize_));
    Frame frame(frameSize_);
    for (const Index entity : std::span(living).last(std::min(living.size(), mostCandidates))) {
        if (lead_) frame[lead_->slot] = entity;
        double total = 0;
        for (const auto& [condition, term] : terms_) total += gapOf(term, world, frame);
        if (total < best.first) best = {total, frame};
    }
    return best;
}

std::optional<Distance::Miss> Distance::missIn(const World& world) const {
    const auto [total, frame] = nearest(world);
    if (total == 0) return std::nullopt;
    const auto worst = std::ranges::max_element(
        terms_, {}, [&, &frame = frame](const auto& one) { return gapOf(one.second, world, frame); });
    Miss miss{worst->first, Json::object()};
    addValuesRead(worst->first->expr, world, miss.values);
    return miss;
}

} // namespace befall
