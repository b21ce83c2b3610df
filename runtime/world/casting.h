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
    bool byRoll(Index position, const std::vector<Index>& candidates, bool& anyFits);

    Evaluator& evaluator_;
    const Node& node_;
    Frame& frame_;
    Terms terms_;
    Gate furthestGate_ = Gate::Cast;
    Index furthest_ = 0;
};

/// False if it is plain that nothing bars the entity from the role, or the world from the event if `entity` is 0.
[[nodiscard]] inline bool mayBeBarred(const State& state, const Event& event, Index role, Index entity) {
    if (entity == 0 || event.once || state.marks[event.node.place].open > 0) return true;
    return std::min(state.marks[event.firstRoleMark + role].readyTurn, state.entities[entity].readyTurn) > state.turn();
}

/// The first of once, cooldown and open that bars the event, for the world or for one entity in a role.
[[nodiscard]] Gate barOf(const Evaluator& evaluator, const Event& event, Index role, Index entity, bool ignoreOpen);

/// As barOf, for the world, where no reaction is watching.
[[nodiscard]] inline Gate barOf(const State& state, const Event& event) {
    const Mark& mark = state.marks[event.node.place];
    if (event.once && mark.count > 0) return Gate::Once;
    if (mark.readyTurn > state.turn()) return Gate::Cooldown;
    return mark.open > 0 ? Gate::Open : Gate::None;
}

/// Whether a choice's `when` and `requires` hold for the cast in `frame`.
[[nodiscard]] inline bool meetsRequirements(Evaluator& evaluator, const Node& choice, Frame& frame) {
    if (!evaluator.holds(choice.when, frame)) return false;
    for (const Requirement& one : choice.requirements) {
        if (evaluator.holds(one.that, frame)) continue;
        evaluator.stoppedAt = sizeOf(choice.when) + static_cast<Index>(&one - choice.requirements.data());
        return false;
    }
    return true;
}

struct GateTerms {
    const Value* given = nullptr;
    bool ignoreOpen = false;
    bool needsWeight = false;
    bool ignoreBars = false;
};

/// Takes an event through every gate before `chance`, leaving its cast in `frame`.
[[nodiscard]] Gate passGates(Evaluator& evaluator, const Event& event, Frame& frame, const GateTerms& terms);

[[nodiscard]] Gate castChoice(Evaluator& evaluator, const Node& choice, Frame& frame, const Value* given);

/// What keeps a choice from being taken with these targets (null for any), leaving its cast in `frame`.
[[nodiscard]] inline Gate gateOfChoice(Evaluator& evaluator, const Node& choice, Frame& frame,
                                       const Value* given = nullptr) {
    if (choice.plain.apply && evaluator.watch == noIndex)
        return (evaluator.stoppedAt = choice.plain.firstFailing(evaluator.state.values.data())) == noIndex ? Gate::None
                                                                                                           : Gate::When;
    if (!choice.cast.empty()) return castChoice(evaluator, choice, frame, given);
    return meetsRequirements(evaluator, choice, frame) ? Gate::None : Gate::When;
}
[[nodiscard]] inline bool isAvailable(Evaluator& evaluator, const Node& choice, Frame& frame,
                                      const Value* given = nullptr) {
    return gateOfChoice(evaluator, choice, frame, given) == Gate::None;
}

/// A frame in which the first role is given to `entity`, unless that is 0, and no other is given.
[[nodiscard]] Frame givenTo(const Event& event, Index entity);

/// The entity in the first role, by which rolls are kept apart; 0 if there is none.
[[nodiscard]] inline Index leadOf(const Node& node, const Frame& frame) { return node.hasLead ? indexOf(frame[0]) : 0; }

} // namespace befall
