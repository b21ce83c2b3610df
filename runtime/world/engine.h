#pragma once

#include "runtime/world/effects.h"
#include "runtime/world/firing_queue.h"
#include "runtime/world/offers.h"
#include "runtime/world/pools.h"
#include "runtime/world/reactions.h"
#include "runtime/world/reporter.h"

namespace befall {

/// Carries out steps, answers and writes. Between two of them the world is settled, and the engine holds nothing of it.
class Engine : public Evaluator {
public:
    Engine(const Rules& playedRules, State& playedState, Journal& written)
        : Evaluator(playedRules, playedState, &written), output(written) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    Journal& output;
    /// If set, it gets the entries in place of the journal.
    std::function<void(const Entry&)> onEntry;
    /// Places of outcomes that are to be picked, whatever the odds; each is used up when picked.
    std::vector<Index>* forcedOutcomes = nullptr;

    FiringQueue firings;
    Reporter reporter{*this};
    Effects effects{*this};
    Pools pools{*this};
    Offers offers{*this};
    Reactions reactions{*this};

    // step.cpp
    /// Before each step, answer or write.
    void begin();
    void setUp(const Scenario& scenario);
    void step();
    void settle() {
        if (!firings.empty() || !state.watches.stale.empty() || !state.watches.due.empty())
            settleFully();
        else
            firings.forgetDeepest();
    }
    /// Has the reactions that read what the game answers looked at again.
    void askGameAgain();
    /// Runs at once what has begun to wait since this serial. Only trials may.
    void hasten(Serial since);
    /// Tries an event, and notes in the journal what stopped it.
    Gate runFire(const Event& event, const Frame& given);
    /// Begins a firing at this depth. False, with a fault, if that is too deep.
    bool descend(int depth, Index cause, Index event);
    void atTop() { firings.depth = 1; }
    void wait(double turns, Waiting item);
    /// After something has begun to wait.
    void countWaiting();
    void endPlaythrough();
    /// The code that ran last, or failing that the event or the pool.
    [[nodiscard]] Origin whereabouts() const;

    // nodes.cpp
    Gate tryEvent(const Event& event, const Value* given);
    /// As tryEvent, with the first role given to `lead` unless that is 0.
    Gate tryEventFor(const Event& event, Index lead);
    /// Starts an event past its gates. False if a role cannot be filled.
    bool force(const Event& event, const Value* given);
    /// Nothing if it is sure to pass.
    [[gnu::always_inline]] std::optional<Roll> rollChance(const Node& event, const Value* cast) {
        const double percent = event.chance ? eval(*event.chance, cast) : 100;
        if (percent >= 100) return std::nullopt;
        return Roll{roll(event.keys.chance, event.hasLead ? indexOf(cast[0]) : 0) * 100, 0, percent};
    }
    /// Looking for a cast only peeks at the count of its rolls, so that looking changes nothing.
    void countCast(const Node& node, Index lead) {
        if (!node.cast.empty()) state.countRoll(lead, node.cast[0].key);
    }
    void start(const Event& event, Frame& frame, const std::optional<Roll>& rolled);
    /// `offered` are the wordings of the offer that a choice answers, if it has any.
    void happen(const Node& node, Frame& frame, const std::optional<Roll>& rolled, const Wordings* offered = nullptr);

private:
    // step.cpp
    void settleFully();
    void runDraw(const Statement& draw, const Frame& given);
    void advanceDate();
    void runWaiting(std::map<Ticket, Waiting>::iterator due);

    // nodes.cpp
    Mark& enterHistory(Index entity, Index key);
    void writeEntry(const Node& node, Frame& frame, const std::optional<Roll>& rolled, const Wordings* offered);
    void goOn(const Node& node, Frame& frame, Wordings said = {});
    void awaitOutcome(const Node& node, const Frame& frame);
    void jumpFrom(const Node& node, const Frame& frame);
    void arrive(const Jump& jump, const Frame& frame);
    void pickOutcome(const Node& node, const Frame& frame);

    struct PendingJump {
        const Jump* jump = nullptr;
        Frame frame;
        int depth = 0;
    };
    std::vector<PendingJump> jumps_;
    bool isJumping_ = false;
};

} // namespace befall
