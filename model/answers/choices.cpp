#include "model/answers/choices.h"

namespace befall {
namespace {

bool beats(const GoalByRun& one, const GoalByRun& other) {
    const Estimate lead = estimateOf(one, &other);
    return lead.mean > lead.margin + 1e-9;
}

/// Notes which offers a player was asked.
class AskedOffers : public AnswerWitness {
public:
    explicit AskedOffers(std::vector<bool>& byPlace) : byPlace_(byPlace) {}
    void asking(const World& world, Serial offer) override {
        byPlace_[world.state().offers.at(offer).node->place] = true;
    }
    void answered(const std::string& /*choice*/, const std::vector<std::string>& /*targets*/,
                  bool /*isRolled*/) override {}

private:
    std::vector<bool>& byPlace_;
};

double spreadOf(const OfferWorth& worth) {
    const auto [least, most] =
        std::ranges::minmax(worth.choices, {}, [](const ChoiceWorth& one) { return one.goal.mean; });
    return most.goal.mean - least.goal.mean;
}

} // namespace

std::pair<std::shared_ptr<const Code>, Notice> goalFrom(const std::string& formula, const Schema& schema) {
    auto [player, error] = readPlayer("best:" + formula, schema);
    return {player.wishes ? std::make_shared<const Code>(player.wishes->seeks.value_or(Code())) : nullptr, error};
}

std::vector<OfferWorth> weighChoices(const Plan& plan, const Code& goal, Index runs, const Crew& crew) {
    const Index places = sizeOf(plan.rules->schema().paths);
    Player usual = plan.player;
    usual.onUnknownTarget = {};
    GoalByRun baseline(runs);
    std::vector<std::vector<bool>> asked(runs);
    crew.forEach(runs, [&](std::size_t run) {
        asked[run].resize(places);
        AskedOffers witness(asked[run]);
        Player player = usual;
        player.witness = &witness;
        baseline[run] = plan.played(player, plan.start.seed + run, plan.turns).peek(goal).value_or(0);
    });
    std::vector<OfferWorth> all;
    for (Index place = 0; place < places && !crew.cancelled; ++place) {
        const Node* offer = plan.rules->node(place);
        if (!offer || offer->choices.size() < 2 || plan.rules->event(offer->event).broken) continue;
        // A run that never met this offer is the same whatever would be answered.
        std::vector<Index> met;
        for (Index run = 0; run < runs; ++run)
            if (asked[run][place]) met.push_back(run);
        std::vector<GoalByRun> goals(offer->choices.size(), baseline);
        std::vector<std::atomic<bool>> wasTaken(goals.size());
        crew.forEach(goals.size() * met.size(), [&](std::size_t task) {
            Player player = usual;
            player.answers.insert(player.answers.begin(), {offer, offer->choices[task / met.size()].id, {}});
            const Index run = met[task % met.size()];
            const World world = plan.played(player, plan.start.seed + run, plan.turns);
            goals[task / met.size()][run] = world.peek(goal).value_or(0);
            if (world.state().marks[offer->choices[task / met.size()].place].count > 0)
                wasTaken[task / met.size()] = true;
        });
        const auto witness = met.empty() ? std::nullopt : std::optional(Witness{plan.start.seed + met[0], plan.turns});
        OfferWorth& worth = all.emplace_back(OfferWorth{offer, {}, Share::of(met.size(), runs, witness), !met.empty()});
        for (std::size_t own = 0; own < goals.size(); ++own) {
            const auto beaten =
                std::ranges::count_if(goals, [&](const GoalByRun& other) { return beats(goals[own], other); });
            worth.choices.push_back({&offer->choices[own], estimateOf(goals[own]), estimateOf(goals[own], &baseline),
                                     wasTaken[own] && beaten + 1 == std::ssize(goals), wasTaken[own]});
            worth.makesNoDifference = worth.makesNoDifference && beaten == 0;
        }
        crew.tell((place + 1.0) / places);
    }
    std::ranges::stable_sort(all, std::greater(), spreadOf);
    return all;
}

} // namespace befall
