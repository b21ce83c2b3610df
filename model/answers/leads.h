#pragma once

#include "model/analysis/proof.h"
#include "model/answers/distance.h"
#include "model/forecast/forecast.h"

namespace befall {

/// The conditions of a card, and of those above it.
[[nodiscard]] std::vector<const Code*> conditionsOnWayTo(const Rules& rules, const Node* node);

/// What leads to a card: the card above it, those that fire it, and those that write what it lacks at the start; then
/// what leads to those, and so on.
class Leads {
public:
    /// By place: 1 for the card itself, and less for each step away from it.
    using Strengths = std::unordered_map<Index, double>;

    Leads(const Plan& plan, const Proof& proof) : plan_(plan), proof_(proof), start_(plan.worldWith(plan.start.seed)) {}

    /// To a card, or with none, to a condition.
    [[nodiscard]] std::shared_ptr<const Strengths> to(const Node* node, const Code* condition);

private:
    struct Lead {
        const Node* node = nullptr;
        double share = 1;
    };
    /// A condition's distance if one variable had another value at the start.
    using Trials = std::map<std::pair<Index, Value>, double>;

    [[nodiscard]] std::vector<Lead> nextTo(const Node* node, const std::vector<const Code*>& conditions) const;
    /// Whether the plain amounts that it writes would take the start farther from a condition, and none nearer.
    [[nodiscard]] bool onlySpoils(const Node& writer, const Distance& distance, double now, Trials& trials) const;

    const Plan& plan_;
    const Proof& proof_;
    World start_;
    std::map<std::pair<const Node*, const Code*>, std::shared_ptr<const Strengths>> kept_;
    std::unordered_map<Index, std::vector<Lead>> next_; ///< by place
};

} // namespace befall
