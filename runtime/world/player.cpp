#include "runtime/world/player.h"

#include "runtime/lang/code_reader.h"

namespace befall {

bool Player::answerAsTold(World& world, Serial serial) const {
    const Node* offer = world.state().offers.at(serial).node;
    if (witness) witness->asking(world, serial);
    for (const Answer& fixed : answers) {
        if (fixed.offer != offer) continue;
        std::vector<Index> targets;
        for (const std::string& id : fixed.targets) {
            const Index entity = id == "none" ? 0 : world.findEntity(id);
            if (entity != 0 || id == "none")
                targets.push_back(entity);
            else if (onUnknownTarget)
                onUnknownTarget(fixed, id);
        }
        if (targets.size() != fixed.targets.size() || !world.answer(serial, fixed.choice, targets)) continue;
        if (witness) witness->answered(fixed.choice, fixed.targets, false);
        return true;
    }
    return false;
}

// The trials have dice of their own, or this player would know every roll before it chose.
std::optional<double> Player::prospectOf(const World& world, Serial serial, const Node& choice) const {
    constexpr Hash trials = 16;
    constexpr int linksFollowed = 3;
    const State& state = world.state();
    double total = 0;
    for (Hash number = 1; number <= trials; ++number) {
        World trial = world.trial(mix(serial, number));
        if (!trial.answer(serial, choice.id)) return std::nullopt;
        for (int link = 0; link < linksFollowed && trial.state().nextSerial != state.nextSerial; ++link) {
            const State::OpenOffers& offers = trial.state().offers;
            const Serial end = trial.state().nextSerial;
            for (auto next = offers.lower_bound(state.nextSerial); next != offers.end() && next->first < end;) {
                const Serial own = next->first;
                trial.answer(own, Strategy::Random);
                next = offers.upper_bound(own);
            }
            trial.hasten(state.nextSerial);
        }
        total += trial.peek(*goal).value_or(0);
        if (number == 1 && trial.state().rollsMade == state.rollsMade) return total;
    }
    return total / trials;
}

void Player::answerOffer(World& world, Serial serial) const {
    if (!answers.empty() && answerAsTold(world, serial)) return;
    if (witness) witness->asking(world, serial);
    const Node* taken = goal ? answerForGoal(world, serial) : world.answer(serial, strategy);
    if (witness && taken) witness->answered(taken->id, {}, !goal && strategy == Strategy::Random);
}

const Node* Player::answerForGoal(World& world, Serial serial) const {
    const Node* best = nullptr;
    std::pair<double, Hash> highest;
    for (const Node& choice : world.state().offers.at(serial).node->choices) {
        const auto prospect = prospectOf(world, serial, choice);
        if (!prospect) continue;
        // Among equals it picks evenly.
        const std::pair merit{*prospect, mix(mix(world.state().seed, serial), choice.keys.answer)};
        if (best && merit <= highest) continue;
        best = &choice;
        highest = merit;
    }
    return best && world.answer(serial, best->id) ? best : nullptr;
}

void Player::answerOffers(World& world, bool onlyRequired) const {
    const State& state = world.state();
    Serial next = 0;
    // Serials only grow, so each round holds exactly the offers that the round before opened.
    for (int depth = 0; depth < limits::answerDepth && !state.offers.empty(); ++depth) {
        const Serial end = state.nextSerial;
        for (auto offer = state.offers.lower_bound(next); offer != state.offers.end() && offer->first < end;
             offer = state.offers.lower_bound(next)) {
            next = offer->first + 1;
            if (!onlyRequired || offer->second.node->required) answerOffer(world, next - 1);
        }
        if (state.nextSerial == end) return;
    }
}

std::optional<Strategy> strategyNamed(std::string_view name) {
    if (name == "first") return Strategy::First;
    if (name == "last") return Strategy::Last;
    if (name == "ignore") return Strategy::Ignore;
    return name == "random" ? std::optional(Strategy::Random) : std::nullopt;
}

std::pair<Player, Notice> readPlayer(const std::string& name, const Schema& schema) {
    if (const auto strategy = strategyNamed(name.empty() ? "random" : name)) return {{*strategy}, {}};
    constexpr std::string_view prefix = "best:";
    if (!name.starts_with(prefix))
        return {{},
                Notice("No player %1. There are first, last, random, ignore, and best: with a formula.", quote(name))};
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    auto value = reader.expression(name.substr(prefix.size()), "", std::nullopt);
    if (!value) return {{}, report.problems.front().message};
    if (const Type& type = value->expr.type;
        !type.isNumeric() && !type.is(Type::Base::Bool) && !type.is(Type::Base::Enum))
        return {{}, Notice("Only a number can be made as high as possible.")};
    return {{.goal = std::make_shared<const Code>(std::move(*value))}, {}};
}

bool Player::step(World& world) const {
    for (int round = 0; !world.step(); ++round) {
        if (world.state().ended) return false;
        if (round == limits::answerDepth) {
            const auto& offers = world.state().offers;
            const auto stuck =
                std::ranges::find_if(offers, [](const auto& open) { return open.second.node->required; });
            world.journal().addFault({world.state().turn(), stuck->second.node->path, "",
                                      Notice("A required offer is still open after the limit of 100 rounds of answers, "
                                             "so the turn cannot end.")});
            return false;
        }
        answerOffers(world, true);
    }
    return true;
}

void Player::play(World& world, std::int64_t turns) const {
    for (std::int64_t turn = 0; turn < turns && step(world); ++turn) answerOffers(world);
}

} // namespace befall
