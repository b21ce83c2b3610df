#include "runtime/world/player.h"

#include "runtime/rules/read_players.h"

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

void Player::answerOffer(World& world, Serial serial, Chooser::Tried& tried) const {
    if (!answers.empty() && answerAsTold(world, serial)) return;
    if (witness) witness->asking(world, serial);
    const bool hasWish = wishes && hasWishAbout(*wishes, *world.state().offers.at(serial).node);
    const Node* taken = hasWish ? Chooser(*wishes, tried).answer(world, serial) : world.answer(serial, strategy);
    if (witness && taken) witness->answered(taken->id, {}, !hasWish && strategy == Strategy::Random);
}

void Player::answerOffers(World& world, bool onlyRequired) const {
    Chooser::Tried tried;
    eachOfferOnce(world.state(), 0, [&](Serial serial, const Node& offer) {
        if (!onlyRequired || offer.required) answerOffer(world, serial, tried);
    });
}

std::optional<Strategy> strategyNamed(std::string_view name) {
    if (name == "first") return Strategy::First;
    if (name == "last") return Strategy::Last;
    if (name == "ignore") return Strategy::Ignore;
    return name == "random" ? std::optional(Strategy::Random) : std::nullopt;
}

std::pair<Player, Notice> readPlayer(const std::string& name, const Schema& schema) {
    if (const auto strategy = strategyNamed(name.empty() ? "random" : name)) return {{*strategy}, {}};
    if (const auto named = schema.players.findEvenIfRenamed(name)) {
        const NamedPlayer& own = schema.players[*named];
        if (!own.wishes) return {{}, Notice("The player %1 has a mistake. See the project's warnings.", own.mention())};
        return {{.wishes = own.wishes}, {}};
    }
    const bool plans = name.starts_with("plan:");
    if (!plans && !name.starts_with("best:"))
        return {{},
                Notice("No player %1. There are first, last, random, ignore, the project's own, and best: or plan: "
                       "with a formula.",
                       quote(name)) +
                    schema.players.suggest(name)};
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    constexpr Index usualTurns = 12;
    Wishes wishes{.seeks = readGoal(reader, name.substr(name.find(':') + 1), ""), .looksAhead = plans ? usualTurns : 0};
    if (!wishes.seeks) return {{}, report.problems.front().message};
    return {{.wishes = std::make_shared<const Wishes>(std::move(wishes))}, {}};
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
