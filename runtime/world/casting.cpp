#include "runtime/world/casting.h"

namespace befall {
namespace {

/// A Fisher-Yates shuffle that copies the list only if the search goes on for long.
class LazyShuffle {
public:
    LazyShuffle(const std::vector<Index>& items, Hash seed) : items_(items), seed_(seed) {}

    Index next() {
        const std::size_t left = items_.size() - taken_;
        const std::size_t pick =
            taken_ + static_cast<std::size_t>(fractionOf(mix(seed_, taken_)) * static_cast<double>(left));
        if (taken_ == swaps_.size()) {
            copy_ = items_;
            for (const auto& [position, item] : swaps_) copy_[position] = item;
        }
        const Index item = at(pick);
        if (copy_.empty())
            swaps_.at(taken_) = {pick, at(taken_)};
        else
            copy_[pick] = copy_[taken_];
        ++taken_;
        return item;
    }

private:
    [[nodiscard]] Index at(std::size_t position) const {
        if (!copy_.empty()) return copy_[position];
        for (std::size_t i = taken_; i-- > 0;)
            if (swaps_.at(i).first == position) return swaps_.at(i).second;
        return items_[position];
    }

    const std::vector<Index>& items_;
    Hash seed_;
    std::size_t taken_ = 0;
    std::array<std::pair<std::size_t, Index>, 24> swaps_{};
    std::vector<Index> copy_;
};

/// In `where: role == other`, the `other`: then nobody else need be tried.
const Expr* onlyCandidate(const Role& role) {
    if (role.where.empty() || role.where[0].expr.op != Op::Equal) return nullptr;
    const std::vector<Expr>& sides = role.where[0].expr.args;
    for (const std::size_t side : {0U, 1U}) {
        const bool isRole = sides[side].op == Op::Present && sides[side].args[0].op == Op::Local &&
                            sides[side].args[0].index == role.slot;
        if (isRole && !sides[1 - side].readsLocals(role.slot, role.slot + 1)) return &sides[1 - side];
    }
    return nullptr;
}

} // namespace

bool Casting::stop(Gate gate) {
    furthestGate_ = std::max(furthestGate_, gate);
    if (gate == Gate::When) furthest_ = std::max(furthest_, evaluator_.stoppedAt);
    return false;
}

bool Casting::accepted() {
    if (terms_.ignoreWhen) return true;
    if (!(terms_.needsRequirements ? meetsRequirements(evaluator_, node_, frame_)
                                   : evaluator_.holds(node_.when, frame_)))
        return stop(Gate::When);
    return !terms_.needsWeight || !node_.weight || evaluator_.eval(*node_.weight, frame_) > 0 || stop(Gate::Weight);
}

// A later role may be what keeps a condition from faulting, so a fault here decides nothing and is not reported.
bool Casting::hopeless(const Role& role) {
    if (terms_.ignoreWhen) return false;
    const Scoped quiet(evaluator_.journal, nullptr);
    const auto faultsBefore = evaluator_.faultCount;
    return !evaluator_.holds(std::span(node_.when).first(role.testableBefore), frame_) &&
           evaluator_.faultCount == faultsBefore;
}

bool Casting::fits(Index position, Index entity) {
    const Role& role = node_.cast[position];
    evaluator_.spend(1);
    for (Index slot = 0; slot < role.slot; ++slot)
        if (frame_[slot] == entity && node_.locals[slot].sort == Local::Sort::Role) return false;
    if (terms_.given)
        for (Index later = position + 1; later < node_.cast.size(); ++later)
            if (terms_.given[later] == entity) return false;
    if (terms_.barsOf && position == terms_.perRole &&
        barOf(evaluator_, *terms_.barsOf, position, entity, terms_.ignoreOpen) != Gate::None)
        return false;
    frame_[role.slot] = entity;
    return evaluator_.holds(role.where, frame_);
}

bool Casting::byBest(Index position, const std::vector<Index>& candidates, bool& anyFits) {
    const Role& role = node_.cast[position];
    std::vector<std::pair<double, Index>> ranked;
    for (const Index entity : candidates)
        if (fits(position, entity) && role.best) ranked.emplace_back(-evaluator_.eval(*role.best, frame_), entity);
    anyFits = !ranked.empty();
    for (std::ranges::make_heap(ranked, std::greater()); !ranked.empty(); ranked.pop_back()) {
        std::ranges::pop_heap(ranked, std::greater());
        frame_[role.slot] = ranked.back().second;
        if (fill(position + 1)) return true;
    }
    return false;
}

bool Casting::byRoll(Index position, const std::vector<Index>& candidates, bool& anyFits) {
    LazyShuffle order(candidates, evaluator_.rollBits(node_.cast[position].key, terms_.rollEntity, terms_.rollCount));
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (!fits(position, order.next())) continue;
        anyFits = true;
        if (fill(position + 1)) return true;
    }
    return false;
}

bool Casting::fill(Index position) {
    if (position == node_.cast.size()) return accepted();
    const Role& role = node_.cast[position];
    const auto leaveEmpty = [&] {
        frame_[role.slot] = 0;
        return role.optional && fill(position + 1);
    };
    if (terms_.given && terms_.given[position] != notGiven) {
        const Index entity = indexOf(terms_.given[position]);
        if (entity == 0) return leaveEmpty();
        return evaluator_.state.isAlive(entity) && evaluator_.state.entities[entity].kind == role.kind &&
               fits(position, entity) && fill(position + 1);
    }
    if (hopeless(role)) return stop(Gate::When);
    if (const Expr* only = onlyCandidate(role)) {
        evaluator_.origin = &role.where[0].origin;
        const Index entity = indexOf(evaluator_.eval(*only, frame_.data()));
        return evaluator_.state.isAlive(entity) && fits(position, entity) ? fill(position + 1) : leaveEmpty();
    }
    const Scoped scanning(evaluator_.scans, evaluator_.scans + 1);
    const std::vector<Index>& candidates = evaluator_.livingOf(role.kind);
    bool anyFits = false;
    if (role.best ? byBest(position, candidates, anyFits) : byRoll(position, candidates, anyFits)) return true;
    return !anyFits && leaveEmpty();
}

Gate barOf(const Evaluator& evaluator, const Event& event, Index role, Index entity, bool ignoreOpen) {
    if (!mayBeBarred(evaluator.state, event, role, entity)) return Gate::None;
    const Index key = entity == 0 ? event.node.place : event.firstRoleMark + role;
    const Mark mark = evaluator.state.markOf(entity, key);
    if (event.once && mark.count > 0) return Gate::Once;
    if (mark.readyTurn > evaluator.state.turn()) {
        evaluator.noteCell(turnSlot);
        return Gate::Cooldown;
    }
    if (mark.open == 0 || ignoreOpen) return Gate::None;
    evaluator.noteMark(entity, key);
    return Gate::Open;
}

Gate passGates(Evaluator& evaluator, const Event& event, Frame& frame, const GateTerms& terms) {
    if (event.broken) return Gate::Broken;
    const Node& node = event.node;
    const Index lead = terms.given && !node.cast.empty() && terms.given[0] > 0 ? indexOf(terms.given[0]) : 0;
    const bool perRole = event.per == Event::Per::Role || (event.per == Event::Per::WhoeverIsSupplied && lead != 0);
    const Index perEntity =
        perRole && terms.given && terms.given[event.perRole] > 0 ? indexOf(terms.given[event.perRole]) : 0;
    Casting::Terms casting{.given = terms.given,
                           .perRole = event.perRole,
                           .ignoreOpen = terms.ignoreOpen,
                           .needsWeight = terms.needsWeight,
                           .rollEntity = lead};
    if (!terms.ignoreBars) {
        if (perRole && perEntity == 0)
            casting.barsOf = &event;
        else if (const Gate bar = barOf(evaluator, event, event.perRole, perEntity, terms.ignoreOpen);
                 bar != Gate::None)
            return bar;
    }
    if (node.cast.size() > (lead != 0 ? 1U : 0U))
        casting.rollCount = evaluator.state.entities[lead].rolls.peek(node.cast[0].key, evaluator.state.turn());
    return Casting(evaluator, node, frame, casting).run();
}

Gate castChoice(Evaluator& evaluator, const Node& choice, Frame& frame, const Value* given) {
    Casting::Terms terms{.given = given, .needsRequirements = true};
    terms.rollEntity = leadOf(choice, frame);
    terms.rollCount = evaluator.state.entities[terms.rollEntity].rolls.peek(choice.cast[0].key, evaluator.state.turn());
    return Casting(evaluator, choice, frame, terms).run();
}

Frame givenTo(const Event& event, Index entity) {
    Frame given(sizeOf(event.node.cast));
    std::fill_n(given.data(), event.node.cast.size(), notGiven);
    if (entity != 0) given[0] = entity;
    return given;
}

} // namespace befall
