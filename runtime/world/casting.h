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
        return castFound_ ? Gate::When : Gate::Cast;
    }

private:
    bool fill(Index position);
    bool accepted();
    bool hopeless(const Role& role);
    bool fits(Index position, Index entity);
    bool byBest(Index position, const std::vector<Index>& candidates, bool& anyFits);
    bool byRoll(Index position, const std::vector<Index>& candidates, bool& anyFits);

    Evaluator& evaluator_;
    const Node& node_;
    Frame& frame_;
    Terms terms_;
    bool castFound_ = false;
};

/// False if it is plain that nothing bars the entity from the role, or the world from the event if `entity` is 0.
[[nodiscard]] inline bool mayBeBarred(const State& state, const Event& event, Index role, Index entity) {
    if (entity == 0 || event.once || state.marks[event.node.place].open > 0) return true;
    return std::min(state.marks[event.firstRoleMark + role].readyTurn, state.entities[entity].readyTurn) > state.turn();
}

/// The first of once, cooldown and open that bars the event, for the world or for one entity in a role.
[[nodiscard]] Gate barOf(const Evaluator& evaluator, const Event& event, Index role, Index entity, bool ignoreOpen);

struct GateTerms {
    const Value* given = nullptr;
    bool ignoreOpen = false;
    bool needsWeight = false;
    bool ignoreBars = false;
};

/// Takes an event through every gate before `chance`, leaving its cast in `frame`.
[[nodiscard]] Gate passGates(Evaluator& evaluator, const Event& event, Frame& frame, const GateTerms& terms);

/// Whether a choice can be taken with these targets (null for any), leaving its cast in `frame`.
[[nodiscard]] bool isAvailable(Evaluator& evaluator, const Node& choice, Frame& frame, const Value* given = nullptr);

/// The entity in the first role, by which rolls are kept apart; 0 if there is none.
[[nodiscard]] inline Index leadOf(const Rules& rules, const Node& node, const Frame& frame) {
    return rules.event(node.event).node.cast.empty() ? 0 : indexOf(frame[0]);
}

} // namespace befall
