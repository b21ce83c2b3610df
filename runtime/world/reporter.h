#pragma once

#include "runtime/world/casting.h"
#include "runtime/world/observer.h"

namespace befall {

/// Tells an observer what stopped each event and choice. What it needs beyond play's own looks is evaluated apart, so
/// that it costs play no work and no fault.
class Reporter {
public:
    explicit Reporter(Evaluator& player) : player_(player) {}

    Observer observer;

    [[nodiscard]] bool isObserved() const { return observer.census || observer.event; }
    void count(const Node& node, Gate gate, Index condition) const {
        if (observer.census) observer.census->countStop(node.place, gate, condition);
    }
    /// Of the look that play has just had.
    void note(const Event& event, const Look& look) { note(event, look, player_.stoppedAt); }
    void note(const Event& event, const Look& look, Index condition) {
        if (look.gate != Gate::None) count(event.node, look.gate, condition);
        if (&event == observer.event) tell(look);
    }
    /// For an event that play does not get to: notes the gate that would have stopped it, else `otherwise`.
    void notePassedOver(const Event& event, Index lead, Gate otherwise, std::optional<Roll> rolled = std::nullopt);
    void noteClosedPool(Index pool, Index lead);
    void noteChoices(const Node& node, const Frame& frame) const;
    void noteBranching(const Node& node, const Frame& frame, bool isOffer) const {
        if (observer.event) [[unlikely]]
            tellBranching(node, frame, isOffer);
    }
    /// Tells what holds each reaction back now.
    void reviewReactions();

private:
    [[nodiscard]] Evaluator onlooker() const {
        Evaluator own(player_.rules, player_.state, nullptr);
        own.poolRun = player_.poolRun;
        return own;
    }
    void tell(const Look& look) const;
    void tellBranching(const Node& node, const Frame& frame, bool isOffer) const;

    struct Review {
        const Event* reaction;
        Index place;
        Gate ofPool;  ///< Gate::Broken if the reaction is not to be told of
        bool isPlain; ///< what stopped a watch at its last look need only be counted
    };
    void reviewFully(const Event& event, const Watches::Watch& own, bool isPoolOpen);
    [[nodiscard]] Gate gateOfPool(const Event& reaction) const;

    Evaluator& player_;
    std::vector<Review> reviews_; ///< memory that is kept for the next use
};

} // namespace befall
