#pragma once

#include "runtime/world/evaluator.h"

namespace befall {

/// A search for entities to fill a node's roles. It changes nothing but the frame.
class Casting {
public:
    struct Terms {
        const Value* given = nullptr;  ///< one for each role, or notGiven; null if none is given
        const Event* barsOf = nullptr; ///< whose once, cooldown and open offers bar entities from `perRole`
        Index perRole = 0;
        bool ignoreOpen = false;
        bool needsWeight = false; ///< a weight of 0 or less fails like `when`
        bool needsRequirements = false;
        bool ignoreWhen = false;
        Index rollEntity = 0;
        Index rollCount = 0;
    };

    Casting(Evaluator& evaluator, const Node& node, Frame& frame, const Terms& terms)
        : evaluator_(evaluator), node_(node), frame_(frame), terms_(terms) {}

    /// Gate::None if the frame now holds a cast that passes the node's conditions.
    Gate run() {
        if (fill(0)) return Gate::None;
        evaluator_.stoppedAt = furthest_;
        return furthestGate_;
    }

private:
    bool fill(Index position);
    bool accepted();
    /// Of all the casts that are tried, the one that gets furthest tells what stopped the node.
    bool stop(Gate gate);
    bool hopeless(const Role& role);
    bool fits(Index position, Index entity);
    bool byBest(Index position, const std::vector<Index>& candidates, bool& anyFits);
    template <class Order> bool byRoll(Index position, Order& order, bool& anyFits);
    /// Without those that are sure to fail, which spares most of the dice.
    std::vector<Index> shortlist(Index position, const std::vector<Index>& candidates, bool& anyFits);
    bool search(Index position, bool& anyFits);

    Evaluator& evaluator_;
    const Node& node_;
    Frame& frame_;
    Terms terms_;
    Gate furthestGate_ = Gate::Cast;
    Index furthest_ = 0;
};

/// The first of once, cooldown and open that this history bars an event by.
[[nodiscard]] inline Gate barIn(const Mark& mark, double turn, bool once, bool ignoreOpen = false) {
    if (once && mark.count > 0) return Gate::Once;
    if (mark.readyTurn > turn) return Gate::Cooldown;
    return mark.open == 0 || ignoreOpen ? Gate::None : Gate::Open;
}

/// Likewise, for the world or for one entity in a role.
[[nodiscard, gnu::always_inline]] inline Gate barOf(const Evaluator& evaluator, const Event& event, Index role,
                                                    Index entity, bool ignoreOpen = false) {
    const State& state = evaluator.state;
    const Mark& ofWorld = state.marks[event.node.place];
    const Index key = entity == 0 ? event.node.place : event.firstRoleMark + role;
    // Most looks are spared the search for the entity's own mark.
    if (entity != 0 && !event.once && ofWorld.open == 0 &&
        std::min(state.marks[key].readyTurn, state.entities[entity].readyTurn) <= state.turn())
        return Gate::None;
    const Gate bar = barIn(entity == 0 ? ofWorld : state.markOf(entity, key), state.turn(), event.once, ignoreOpen);
    if (evaluator.watch == noIndex) return bar;
    if (bar == Gate::Cooldown) evaluator.noteCell(turnSlot);
    if (bar == Gate::Open) evaluator.noteMark(entity, key);
    return bar;
}

/// Of an event that never fires.
[[nodiscard]] inline Gate gateOfBroken(const Event& event) { return event.isOff() ? Gate::Off : Gate::Broken; }

struct GateTerms {
    bool ignoreOpen = false;
    bool needsWeight = false;
    bool ignoreBars = false;
};

/// Takes an event through every gate before `chance`, leaving its cast in `frame`. `given` is as for Casting.
[[nodiscard]] Gate passGates(Evaluator& evaluator, const Event& event, Frame& frame, const Value* given,
                             GateTerms terms = {});

/// Whether it has parameters, or roles besides the first, if that is given to `lead`.
[[nodiscard]] inline bool needsSearch(const Event& event, Index lead) {
    return event.node.givenCount != (lead != 0 ? 1U : 0U);
}

/// As passGates, for a sound event that needs no search. `lead` is alive and of its role's kind, or 0.
[[nodiscard, gnu::always_inline]] inline Gate passGatesAlone(Evaluator& evaluator, const Event& event,
                                                             const Value& lead, GateTerms terms = {}) {
    const Node& node = event.node;
    const Index per = event.per == Event::Per::World ? 0 : indexOf(lead);
    if (const Gate bar = terms.ignoreBars ? Gate::None : barOf(evaluator, event, 0, per, terms.ignoreOpen);
        bar != Gate::None)
        return bar;
    if (node.hasLead && !evaluator.holds(node.cast[0].conditions, &lead)) return Gate::Cast;
    if (!evaluator.holds(node.conditions, &lead)) return Gate::When;
    return terms.needsWeight && node.weight && evaluator.eval(*node.weight, &lead) <= 0 ? Gate::Weight : Gate::None;
}

/// As passGates, with the first role given to `lead` unless that is 0.
[[nodiscard]] Gate passGatesFor(Evaluator& evaluator, const Event& event, Frame& frame, Index lead,
                                GateTerms terms = {});

[[nodiscard]] Gate castChoice(Evaluator& evaluator, const Node& choice, Frame& frame, const Value* given);

/// What keeps a choice from being taken with these targets (null for any), leaving its cast in `frame`. A fallback
/// counts as any other choice here.
[[nodiscard, gnu::always_inline]] inline Gate ownGateOf(Evaluator& evaluator, const Node& choice, Frame& frame,
                                                        const Value* given = nullptr) {
    if (!choice.cast.empty()) return castChoice(evaluator, choice, frame, given);
    return evaluator.holds(choice.conditions, frame) ? Gate::None : Gate::When;
}

/// Whether a choice beside this one is available that is no fallback.
[[nodiscard]] bool hasAlternative(Evaluator& evaluator, const Node& fallback, Frame frame);

[[nodiscard, gnu::always_inline]] inline Gate gateOfChoice(Evaluator& evaluator, const Node& choice, Frame& frame,
                                                           const Value* given = nullptr) {
    const Gate gate = ownGateOf(evaluator, choice, frame, given);
    return choice.isFallback && gate == Gate::None && hasAlternative(evaluator, choice, frame) ? Gate::Fallback : gate;
}

[[nodiscard]] inline bool isAvailable(Evaluator& evaluator, const Node& choice, Frame& frame,
                                      const Value* given = nullptr) {
    return gateOfChoice(evaluator, choice, frame, given) == Gate::None;
}

/// No role is given, and each parameter has its `start`.
[[nodiscard]] Frame nothingGiven(const Schema& schema, const Event& event);
/// Puts these into the roles and parameters of their names.
void give(const Schema& schema, const Event& event, std::span<const Binding> bindings, Frame& given);
/// What the running pool gives, with the first role given to `entity` unless that is 0.
[[nodiscard]] Frame givenTo(const Evaluator& evaluator, const Event& event, Index entity);
/// Puts the parameters into the frame. `given` is null if nothing is.
void takeParams(const Schema& schema, const Event& event, const Value* given, Frame& frame);

/// The entity in the first role, by which rolls are kept apart; 0 if there is none.
[[nodiscard]] inline Index leadOf(const Node& node, const Frame& frame) { return node.hasLead ? indexOf(frame[0]) : 0; }

} // namespace befall
