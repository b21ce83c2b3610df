#pragma once

#include "model/answers/ranges.h"
#include "model/forecast/forecast.h"

namespace befall {

/// Proves what can never come about within a plan's turns: with any seed, any answers, any value of an external, and
/// any pool run at any time. What it cannot prove, it leaves open.
class Proof {
public:
    explicit Proof(const Plan& plan);

    /// Why it is impossible; empty if it may be possible.
    [[nodiscard]] Notice against(const Node& node) const;
    [[nodiscard]] Notice against(const Code& condition) const;
    /// The cards that start this one, or that change what these conditions read.
    [[nodiscard]] std::vector<const Node*> helpersOf(const Node* node, std::span<const Code* const> conditions) const;

private:
    /// Goes through all cards once, and notes what may now come about.
    void widen();
    void mayRun(const std::vector<Effect>& effects, const Node* node, std::set<Index>& formulasRun);
    void mayRun(const Statement& statement, const Node* node, std::set<Index>& formulasRun);
    void mayStore(const Statement& statement, const Node* node);
    void note(std::vector<bool>& facts, Index place);
    [[nodiscard]] Notice obstacleAt(const Node& node) const;
    [[nodiscard]] Notice obstacleIn(std::span<const Code* const> conditions) const;
    [[nodiscard]] bool excludeEachOther(const Node& one, const Node& other) const;

    const Rules& rules_;
    Ranges ranges_;
    std::vector<bool> isFired_;             ///< by event
    std::vector<bool> isJumpedTo_;          ///< by place, whether or not that `goto` can happen
    std::vector<bool> isBranching_;         ///< by place: its outcomes and choices may come up
    std::vector<Index> widenings_;          ///< by slot
    std::vector<std::set<Index>> writers_;  ///< places, by slot
    std::vector<std::set<Index>> starters_; ///< places, by event
    bool hasGrown_ = false;
};

/// All that must hold for the card itself to happen.
[[nodiscard]] std::vector<const Code*> conditionsOf(const Node& node);

} // namespace befall
