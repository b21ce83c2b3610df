#include "model/forecast/step_reader.h"
#include "runtime/world/arithmetic.h"

namespace befall {
namespace {

/// Its odds among its siblings, in percent, as Engine::pickOutcome has them.
double oddsOf(const Node& outcome, const Node& parent, const StepReader& reader) {
    OutcomeOdds odds;
    const Node* plain = nullptr;
    double own = 0;
    for (const Node& one : parent.outcomes) {
        if (!reader.onlooker.holds(one.conditions, reader.frame)) continue;
        double share = 0;
        if (one.chance) share = odds.addChance(reader.valueOf(*one.chance).value_or(0));
        if (one.weight) share = odds.addWeight(reader.valueOf(*one.weight).value_or(0));
        if (!one.chance && !one.weight && !plain) plain = &one;
        if (&one == &outcome) own = share;
    }
    if (outcome.chance) return own;
    if (odds.weights > 0) return (100 - odds.taken) * own / odds.weights;
    return plain == &outcome ? 100 - odds.taken : 0;
}

std::vector<Explanation::Step> stepsOf(const Node& branch, const Node& parent, bool isChoice, Evaluator& onlooker,
                                       Frame frame) {
    std::vector<Explanation::Step> steps;
    const Gate gate = isChoice ? gateOfChoice(onlooker, branch, frame) : Gate::None;
    const StepReader reader{onlooker, frame};
    if (!branch.cast.empty()) steps.push_back({Gate::Cast, gate == Gate::None || gate == Gate::Fallback});
    for (const Code& condition : branch.when) steps.push_back(reader.stepOf(Gate::When, condition, branch.locals));
    for (const Requirement& requirement : branch.requirements)
        steps.push_back(reader.stepOf(Gate::When, requirement.that, branch.locals));
    if (branch.isFallback) steps.push_back({Gate::Fallback, !hasAlternative(onlooker, branch, frame)});
    const bool isPossible = std::ranges::all_of(steps, &Explanation::Step::holds);
    Explanation::Step& last =
        steps.emplace_back(Explanation::Step{isChoice ? Gate::Answer : Gate::Chance, false, isPossible});
    if (isChoice) return steps;
    last.facts["percent"] = jsonNumber(oddsOf(branch, parent, reader));
    reader.addModifiers(last, branch.chance ? branch.chance.get() : branch.weight.get());
    return steps;
}

} // namespace

void EventTracer::settle(Branching& branching, const State& state) {
    Explanation& explanation = branching.explanation;
    for (const auto& [node, before] : std::exchange(branching.counts, {})) {
        if (state.marks[node->place].count == before) continue;
        if (node == explanation.branch)
            explanation.fired = explanation.steps.back().holds = true;
        else
            explanation.steps.back().facts["instead"] = node->path;
    }
}

void EventTracer::hearBranching(Evaluator& onlooker, const Node& parent, const Frame& frame, bool isOffer) {
    const State& state = onlooker.state;
    const std::vector<Node>& siblings = isOffer ? parent.choices : parent.outcomes;
    const auto branch = std::ranges::find_if(
        siblings, [&](const Node& one) { return (asked_.path + '.').starts_with(one.path + '.'); });
    const bool isOfAnother = !entity_.empty() && parent.hasLead && state.entities[indexOf(frame[0])].id != entity_;
    if (branch == siblings.end()) return;
    if (const auto last = branchings_.find(branch->place); last != branchings_.end()) {
        settle(last->second, state);
        if (last->second.explanation.fired && last->second.explanation.turn == state.turn()) return;
    }
    if (isOfAnother) return;
    try {
        Branching own{{&event_, state.turn(), false, stepsOf(*branch, parent, isOffer, onlooker, frame), &*branch}, {}};
        for (const Node& one : siblings) own.counts.emplace_back(&one, state.marks[one.place].count);
        branchings_[branch->place] = std::move(own);
    } catch (const Runaway&) {
        branchings_.erase(branch->place); // play meets the same limit, and reports it
    }
}

std::optional<Explanation> EventTracer::concludeBranch(World& world) {
    const State& state = world.state();
    for (auto& [place, branching] : branchings_) settle(branching, state);
    for (const auto& [serial, offer] : state.offers) {
        Evaluator onlooker = world.onlooker();
        hearBranching(onlooker, *offer.node, offer.frame, true);
    }
    for (const Node* node = &asked_; node != &event_.node; node = world.rules().node(node->parent)) {
        const auto found = branchings_.find(node->place);
        if (found == branchings_.end() || found->second.explanation.turn != state.turn()) continue;
        Explanation explanation = found->second.explanation;
        explanation.isOpen = !found->second.counts.empty();
        if (explanation.isOpen) explanation.steps.pop_back();
        return explanation;
    }
    return std::nullopt;
}

} // namespace befall
