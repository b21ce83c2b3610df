#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {

void Engine::pickOutcome(const Node& node, const Frame& frame) {
    Frame own = frame;
    if (forcedOutcomes) {
        for (const Node& outcome : node.outcomes) {
            if (std::erase(*forcedOutcomes, outcome.place) == 0) continue;
            happen(outcome, own, std::nullopt);
            return;
        }
    }
    Frame shares(sizeOf(node.outcomes));
    OutcomeOdds odds;
    const Node* fallback = nullptr;
    Census* const census = observer.census;
    if (census) ++census->picks[node.place];
    for (Index i = 0; i < node.outcomes.size(); ++i) {
        const Node& outcome = node.outcomes[i];
        const bool isPlain = !outcome.chance && !outcome.weight;
        if (isPlain && fallback) continue;
        if (!holds(outcome.when, own)) {
            if (census) census->countStop(outcome.place, Gate::When, stoppedAt);
        } else if (outcome.chance) {
            shares[i] = odds.addChance(eval(*outcome.chance, own));
        } else if (outcome.weight) {
            shares[i] = odds.addWeight(eval(*outcome.weight, own));
            if (census && shares[i] == 0) census->countStop(outcome.place, Gate::Weight);
        } else {
            fallback = &outcome;
        }
    }
    if (!odds.needsRoll()) {
        if (fallback) happen(*fallback, own, std::nullopt);
        return;
    }
    Roll rolled{roll(node.keys.outcome, leadOf(node, frame)) * 100, 0, 0};
    if (const Index picked = odds.pick(node.outcomes, [&](Index i) { return shares[i]; }, rolled); picked != noIndex)
        happen(node.outcomes[picked], own, rolled);
    else if (fallback)
        happen(*fallback, own, Roll{rolled.rolled, odds.taken, 100});
}

} // namespace befall
