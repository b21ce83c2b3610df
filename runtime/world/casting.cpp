#include "runtime/world/casting.h"

#include "runtime/world/shuffle.h"

namespace befall {

bool Casting::stop(Gate gate) {
    furthestGate_ = std::max(furthestGate_, gate);
    if (gate == Gate::When) furthest_ = std::max(furthest_, evaluator_.stoppedAt);
    return false;
}

bool Casting::accepted() {
    if (terms_.ignoreWhen) return true;
    if (!evaluator_.holds(node_.conditions, frame_) &&
        (terms_.needsRequirements || evaluator_.stoppedAt < node_.when.size()))
        return stop(Gate::When);
    return !terms_.needsWeight || !node_.weight || evaluator_.eval(*node_.weight, frame_) > 0 || stop(Gate::Weight);
}

// A later role may be what keeps a condition from faulting, so a fault here decides nothing and is not reported.
bool Casting::hopeless(const Role& role) {
    if (terms_.ignoreWhen || role.testableBefore == 0) return false;
    const Scoped quiet(evaluator_.journal, nullptr);
    const auto faultsBefore = evaluator_.faultCount;
    return !evaluator_.holds(role.earlyConditions, frame_) && evaluator_.faultCount == faultsBefore;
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
    return evaluator_.holds(role.conditions, frame_);
}

bool Casting::byBest(Index position, const std::vector<Index>& candidates, bool& anyFits) {
    const Role& role = node_.cast[position];
    std::vector<std::pair<double, Index>> ranked;
    ranked.reserve(std::min(candidates.size(), Evaluator::fewEntities));
    for (const Index entity : candidates)
        if (fits(position, entity) && role.best) ranked.emplace_back(-evaluator_.eval(*role.best, frame_), entity);
    anyFits = !ranked.empty();
    if (!anyFits) return false;
    // The best is nearly always taken, so the others are put in order only if it is not.
    std::iter_swap(ranked.begin(), std::ranges::min_element(ranked));
    for (auto next = ranked.begin(); next != ranked.end(); ++next) {
        if (next == ranked.begin() + 1) std::sort(next, ranked.end());
        frame_[role.slot] = next->second;
        if (fill(position + 1)) return true;
    }
    return false;
}

template <class Order> bool Casting::byRoll(Index position, Order& order, bool& anyFits) {
    for (Index entity = order.next(); entity != 0; entity = order.next()) {
        if (!fits(position, entity)) continue;
        anyFits = true;
        if (fill(position + 1)) return true;
    }
    return false;
}

// One that faults stays, so that the fault is reported if its turn comes.
std::vector<Index> Casting::shortlist(Index position, const std::vector<Index>& candidates, bool& anyFits) {
    const Scoped quiet(evaluator_.journal, nullptr);
    std::vector<Index> kept;
    for (const Index entity : candidates) {
        const auto faultsBefore = evaluator_.faultCount;
        const bool isFit = fits(position, entity);
        anyFits = anyFits || isFit;
        if ((isFit && (position + 1 < node_.cast.size() || accepted())) || evaluator_.faultCount != faultsBefore)
            kept.push_back(entity);
    }
    return kept;
}

bool Casting::search(Index position, bool& anyFits) {
    const Role& role = node_.cast[position];
    const std::vector<Index>& living = evaluator_.livingOf(role.kind);
    const std::vector<Index>* referrers = nullptr;
    if (role.clue && role.clue->field != noIndex && living.size() > Evaluator::fewEntities)
        referrers =
            evaluator_.referrersOf(role.kind, role.clue->field, indexOf(evaluator_.eval(role.clue->target, frame_)));
    const Scoped scanning(evaluator_.scans, evaluator_.scans + 1);
    if (role.best) return byBest(position, referrers ? *referrers : living, anyFits);
    const Hash seed = evaluator_.rollBits(role.key, terms_.rollEntity, terms_.rollCount);
    // Where many refer to the target, the first of them comes sooner than a list of them all.
    if (!referrers || referrers->size() * referrers->size() > living.size()) {
        Shuffle order(living, seed);
        return byRoll(position, order, anyFits);
    }
    PartialShuffle order(living, shortlist(position, *referrers, anyFits), seed);
    const bool isFilled = byRoll(position, order, anyFits);
    constexpr Index stepsForOneUnit = 16;
    evaluator_.spend(order.steps / stepsForOneUnit);
    return isFilled;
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
    if (role.clue && role.clue->field == noIndex) {
        const Index entity = indexOf(evaluator_.eval(role.clue->target, frame_));
        return evaluator_.state.isAlive(entity) && fits(position, entity) ? fill(position + 1) : leaveEmpty();
    }
    bool anyFits = false;
    return search(position, anyFits) || (!anyFits && leaveEmpty());
}

Gate passGates(Evaluator& evaluator, const Event& event, Frame& frame, const Value* given, GateTerms terms) {
    if (event.broken) return gateOfBroken(event);
    const Node& node = event.node;
    takeParams(evaluator.schema, event, given, frame);
    const Index lead = given && !node.cast.empty() && given[0] > 0 ? indexOf(given[0]) : 0;
    const bool perRole = event.per == Event::Per::Role || (event.per == Event::Per::WhoeverIsSupplied && lead != 0);
    const Index perEntity = perRole && given && given[event.perRole] > 0 ? indexOf(given[event.perRole]) : 0;
    Casting::Terms casting{.given = given,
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
    if (node.hasLead && needsSearch(event, lead)) casting.rollCount = evaluator.state.rollCount(lead, node.cast[0].key);
    return Casting(evaluator, node, frame, casting).run();
}

Gate passGatesFor(Evaluator& evaluator, const Event& event, Frame& frame, Index lead, GateTerms terms) {
    if (needsSearch(event, lead))
        return passGates(evaluator, event, frame, givenTo(evaluator, event, lead).data(), terms);
    frame[0] = lead;
    return passGatesAlone(evaluator, event, frame[0], terms);
}

Gate castChoice(Evaluator& evaluator, const Node& choice, Frame& frame, const Value* given) {
    Casting::Terms terms{.given = given, .needsRequirements = true};
    terms.rollEntity = leadOf(choice, frame);
    terms.rollCount = evaluator.state.rollCount(terms.rollEntity, choice.cast[0].key);
    return Casting(evaluator, choice, frame, terms).run();
}

[[gnu::noinline]] bool hasAlternative(Evaluator& evaluator, const Node& fallback, Frame frame) {
    return std::ranges::any_of(evaluator.rules.node(fallback.parent)->choices, [&](const Node& other) {
        return !other.isFallback && ownGateOf(evaluator, other, frame) == Gate::None;
    });
}

void takeParams(const Schema& schema, const Event& event, const Value* given, Frame& frame) {
    const Index roles = sizeOf(event.node.cast);
    for (Index slot = roles; slot < event.node.givenCount; ++slot)
        frame[slot] = given ? given[slot] : schema.events[event.node.event].params[slot - roles].start;
}

Frame nothingGiven(const Schema& schema, const Event& event) {
    Frame given(event.node.givenCount);
    std::fill_n(given.data(), event.node.cast.size(), notGiven);
    if (!event.broken) takeParams(schema, event, nullptr, given);
    return given;
}

[[gnu::noinline]] void give(const Schema& schema, const Event& event, std::span<const Binding> bindings, Frame& given) {
    const EventOutline& outline = schema.events[event.node.event];
    const Index roles = sizeOf(outline.roles);
    for (const Binding& binding : bindings)
        if (const auto slot = outline.findGiven(binding.name);
            slot && !event.broken && slot->second.accepts(binding.type))
            given[slot->first] =
                slot->first < roles ? binding.value : outline.params[slot->first - roles].fit(binding.value);
}

Frame givenTo(const Evaluator& evaluator, const Event& event, Index entity) {
    Frame given = nothingGiven(evaluator.schema, event);
    if (const PoolRun* run = evaluator.poolRun; run && !run->bindings.empty())
        give(evaluator.schema, event, run->bindings, given);
    if (entity != 0) given[0] = entity;
    return given;
}

} // namespace befall
