#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Every gate of an event as it stood at one look, whichever stopped it first.
struct Explanation {
    struct Reading {
        std::string name; ///< as the condition spells it
        Type type;
        Json value;
    };
    /// Of an amount.
    struct Modifier {
        const Breakdown::Modifier* rule = nullptr;
        bool applies = false;
        Value by = 0;
    };
    struct Step {
        Gate gate = Gate::None;
        bool holds = true;
        bool matters = true; ///< false for a gate that this event does not use
        std::string condition = {};
        std::vector<Reading> values = {};
        /// By gate: pool, looked; ready_turn; role, entity; percent, rolled; weight; limit; hand, open; odds; base.
        Json facts = Json::object();
        std::vector<Modifier> modifiers = {};
    };
    const Event* event = nullptr;
    double turn = 0;
    bool fired = false;
    std::vector<Step> steps = {};
};

/// Watches play for one event, and explains the look at which it fired, else the last.
class EventTracer {
public:
    /// With an entity's id, only the looks count in which it has the first role, or could have.
    explicit EventTracer(const Event& event, std::string entity = {}) : event_(event), entity_(std::move(entity)) {}

    /// It refers to this inquiry.
    [[nodiscard]] Observer observer();
    /// Call it when the turn is played. If nothing looked at the event, it tells how the gates stand now.
    [[nodiscard]] Explanation conclude(World& world);

private:
    void hear(Evaluator& onlooker, const Look& look, bool wasLookedAt);

    const Event& event_;
    std::string entity_;
    std::optional<Explanation> best_;
};

/// What `befall why --json` prints, which scripts rely on.
[[nodiscard]] Json explanationJson(const Explanation& explanation);

} // namespace befall
