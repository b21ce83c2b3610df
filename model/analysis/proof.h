#pragma once

#include "model/analysis/ranges.h"
#include "runtime/rules/rules.h"

#include <deque>

namespace befall {

/// What a proof takes for granted.
struct Premises {
    std::vector<const Scenario*> starts;
    double turns = limits::number;
    std::set<Index> freeSlots = {};     ///< variables that may have any value
    std::set<Index> startedEvents = {}; ///< as if something fired them
    bool withEventsOff = false;         ///< as if all their cards could happen
};

/// Proves what can never come about: with any seed, any answers, any value of an external, and any pool run at any
/// time. What it cannot prove, it leaves open.
class Proof {
public:
    Proof(const Rules& rules, const Premises& premises);

    [[nodiscard]] bool mayHappen(const Node& node) const { return ranges_.canHappen[node.place]; }
    /// Why it is impossible; empty if it may be possible.
    [[nodiscard]] Notice against(const Node& node) const;
    [[nodiscard]] Notice against(const Code& condition) const;
    /// Whether anything that can happen leads to it, whatever its own conditions say.
    [[nodiscard]] bool isLedTo(const Node& node) const;
    /// The cards that start this one, or that change what these conditions read.
    [[nodiscard]] std::vector<const Node*> helpersOf(const Node* node, std::span<const Code* const> conditions) const;

private:
    /// Notes what may now come about at this card; at the place after the last, in the scenarios' setups.
    void lookAt(Index place, const Premises& premises);
    void lookAgain(Index place);
    void noteHappening(Index place);
    void noteBranching(Index place);
    /// See Ranges::factsRead.
    void noteChange(Index fact);
    void mayRun(const std::vector<Effect>& effects, const Node* node, std::set<Index>& formulasRun);
    void mayRun(const Statement& statement, const Node* node, std::set<Index>& formulasRun);
    void mayStore(const Statement& statement, const Node* node);
    [[nodiscard]] Notice obstacleAt(const Node& node) const;
    [[nodiscard]] Notice obstacleIn(std::span<const Code* const> conditions) const;
    [[nodiscard]] bool excludeEachOther(const Node& one, const Node& other) const;
    /// The cards of which one must have happened for this to hold; nothing if none has to.
    [[nodiscard]] std::optional<std::set<Index>> causesOf(const Expr& condition) const;
    [[nodiscard]] Notice clashOfCauses(std::span<const Code* const> conditions) const;

    const Rules& rules_;
    Ranges ranges_;
    Ranges atStart_;
    std::vector<bool> isFired_;               ///< by event
    std::vector<bool> isJumpedTo_;            ///< by place, whether or not that `goto` can happen
    std::vector<bool> isBranching_;           ///< by place: its outcomes and choices may come up
    std::vector<Index> widenings_;            ///< by slot
    std::vector<std::set<Index>> writers_;    ///< places, by slot; noIndex for a scenario's setup
    std::vector<std::set<Index>> starters_;   ///< places, by event
    std::vector<std::vector<Index>> readers_; ///< places, by fact
    std::size_t changeCount_ = 0;
    std::deque<Index> waiting_;
    std::vector<bool> isWaiting_;
};

/// All that must hold for the card itself to happen.
[[nodiscard]] std::vector<const Code*> conditionsOf(const Node& node);

} // namespace befall
