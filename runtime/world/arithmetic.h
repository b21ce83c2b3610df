#pragma once

#include "runtime/world/journal.h"

namespace befall {

// The sums of play that depend on no world, for all that plays by the rules.

inline constexpr Value turnsSinceNever = 1e9;

inline Value applied(Assignment assignment, Value before, Value operand) {
    if (assignment == Assignment::Add) return before + operand;
    if (assignment == Assignment::Subtract) return before - operand;
    return assignment == Assignment::Multiply ? before * operand : operand;
}

/// The turn at whose start something timed ends.
inline double endOf(double turn, Value duration) { return turn + std::max(0.0, rounded(duration)); }

/// `low` and `high` are whole, and `rolled` is a fraction.
inline Value wholeBetween(Value low, Value high, double rolled) {
    return std::min(high, low + std::floor(rolled * (high - low + 1)));
}

/// Each outcome's share of 100: chances first, in order, and then weights share the rest.
struct OutcomeOdds {
    double taken = 0;
    double weights = 0;

    /// These give the outcome's share.
    double addChance(double percent) {
        const double share = std::clamp(percent, 0.0, std::max(0.0, 100 - taken));
        taken += share;
        return share;
    }
    double addWeight(double weight) {
        weights += std::max(0.0, weight);
        return std::max(0.0, weight);
    }
    [[nodiscard]] bool needsRoll() const { return taken != 0 || weights != 0; }

    /// The outcome whose stretch holds the roll, which is told that stretch; noIndex if it falls to the plain one.
    template <class ShareOf> Index pick(const std::vector<Node>& outcomes, ShareOf shareOf, Roll& roll) const {
        const bool byChance = roll.rolled < taken;
        Index picked = noIndex;
        roll.high = byChance ? 0 : taken;
        for (Index i = 0; i < outcomes.size() && roll.rolled >= roll.high; ++i) {
            if (shareOf(i) <= 0 || (outcomes[i].chance != nullptr) != byChance) continue;
            picked = i;
            roll.low = roll.high;
            roll.high += byChance ? shareOf(i) : (100 - taken) * shareOf(i) / weights;
        }
        return picked;
    }
};

/// `left` is the roll times the sum of the weights, which must be above 0.
template <class WeightOf> Index pickByWeight(Index count, WeightOf weightOf, double left) {
    Index picked = 0;
    for (Index i = 0; i < count; ++i) {
        picked = left >= 0 && weightOf(i) > 0 ? i : picked;
        left -= weightOf(i);
    }
    return picked;
}

} // namespace befall
