#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Every gate of a card as it stood at one look, whichever stopped it first.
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
        /// By gate: pool, looked; ready_turn; role, entity; percent, rolled; weight; limit; hand, open; odds; base;
        /// instead, the path of the card that was taken.
        Json facts = Json::object();
        std::vector<Modifier> modifiers = {};
    };
    const Event* event = nullptr;
    double turn = 0;
    bool fired = false;
    std::vector<Step> steps = {};
    /// The choice or outcome that the steps are of: the one asked about, or else the last above it that play came to.
    const Node* branch = nullptr;
    bool isOpen = false;                    ///< its offer still waits for an answer
    std::vector<std::string> starters = {}; ///< the cards, formulas and scenarios that can fire or draw the event

    [[nodiscard]] const Node& node() const { return branch ? *branch : event->node; }
};

/// Watches play for one event, and explains the look at which it fired, else the last.
class EventTracer {
public:
    /// With an entity's id, only the looks count in which it has the first role, or could have.
    /// `asked` is the event's own node, or one of its choices or outcomes.
    EventTracer(const Rules& rules, const Node& asked, std::string entity = {})
        : event_(rules.event(asked.event)), asked_(asked), entity_(std::move(entity)) {}

    /// It refers to this inquiry.
    [[nodiscard]] Observer observer();
    /// Call it when the turn is played. If nothing looked at the event, it tells how the gates stand now.
    [[nodiscard]] Explanation conclude(World& world);

private:
    void hear(Evaluator& onlooker, const Look& look, bool wasLookedAt);
    // why_branches.cpp
    struct Branching {
        Explanation explanation;
        std::vector<std::pair<const Node*, double>> counts; ///< of it and its siblings before; empty once settled
    };
    void hearBranching(Evaluator& onlooker, const Node& parent, const Frame& frame, bool isOffer);
    /// Notes what was taken where play last branched, which is known only afterwards.
    static void settle(Branching& branching, const State& state);
    [[nodiscard]] std::optional<Explanation> concludeBranch(World& world);

    const Event& event_;
    const Node& asked_;
    std::map<Index, Branching> branchings_; ///< by the place of a card on the way to the one asked about
    std::string entity_;
    std::optional<Explanation> best_;
};

/// What `befall why --json` prints, which scripts rely on.
[[nodiscard]] Json explanationJson(const Explanation& explanation);

} // namespace befall
