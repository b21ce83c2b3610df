#include "runtime/lang/clues.h"

#include "runtime/lang/assembler.h"

namespace befall {

ClueFinder::ClueFinder(const Schema& schema, Index sought, std::vector<Index> living)
    : schema_(schema), sought_(sought), living_(std::move(living)) {
    living_.push_back(sought);
}

bool ClueFinder::cannotFault(const Expr& expr, const std::vector<Index>& living) const {
    const auto isLiving = [&](const Expr& entity) {
        return std::ranges::any_of(living, [&](Index slot) { return entity.isEntityIn(slot); });
    };
    if (expr.op == Op::Field) return isLiving(expr.args[0]);
    if (!std::ranges::all_of(expr.args, [&](const Expr& arg) { return cannotFault(arg, living); })) return false;
    if (expr.op != Op::Call) return expr.op >= Op::Constant && expr.op <= Op::Has && expr.op != Op::Text;
    std::vector<Index> parameters;
    for (Index i = 0; i < expr.args.size(); ++i)
        if (isLiving(expr.args[i])) parameters.push_back(i);
    const Formula& formula = schema_.formulas[expr.index];
    return formula.value && formula.size <= Assembler::mostInlined && cannotFault(formula.value->expr, parameters);
}

std::optional<Clue> ClueFinder::next(const Expr& condition) {
    if (mayHaveFaulted_) return std::nullopt;
    const std::vector<Expr>& sides = condition.args;
    if (condition.op == Op::And) {
        isFirst_ = false;
        const auto inFirst = next(sides[0]);
        return inFirst ? inFirst : next(sides[1]);
    }
    for (std::size_t side = 0; side < 2 && condition.op == Op::Equal; ++side) {
        const Expr& own = sides[side];
        const Expr& target = sides[1 - side];
        if (target.readsLocals(sought_, sought_ + 1)) continue;
        const bool isSafe = cannotFault(target, living_);
        if (own.isEntityIn(sought_) && (isSafe || isFirst_)) return Clue{&target};
        if (isSafe && own.op == Op::Present && own.args[0].op == Op::Field && own.args[0].args[0].isEntityIn(sought_))
            return Clue{&target, own.args[0].index};
    }
    isFirst_ = false;
    mayHaveFaulted_ = !cannotFault(condition, living_);
    return std::nullopt;
}

} // namespace befall
