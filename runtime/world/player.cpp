#include "runtime/world/player.h"

namespace befall {

bool Player::answerAsTold(World& world, Serial serial) const {
    const Node* offer = world.state().offers.at(serial).node;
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
        if (targets.size() == fixed.targets.size() && world.answer(serial, fixed.choice, targets)) return true;
    }
    return false;
}

void Player::answerOffers(World& world, bool onlyRequired) const {
    const State& state = world.state();
    Serial next = 0;
    // Serials only grow, so each round holds exactly the offers that the round before opened.
    for (int depth = 0; depth < limits::answerDepth; ++depth) {
        const Serial end = state.nextSerial;
        for (auto offer = state.offers.lower_bound(next); offer != state.offers.end() && offer->first < end;
             offer = state.offers.lower_bound(next)) {
            next = offer->first + 1;
            if ((!onlyRequired || offer->second.node->required) && !answerAsTold(world, next - 1))
                world.answer(next - 1, strategy);
        }
        if (state.nextSerial == end) return;
    }
}

bool Player::step(World& world) const {
    for (int round = 0; !world.step(); ++round) {
        if (world.state().ended) return false;
        if (round == limits::answerDepth) {
            const auto& offers = world.state().offers;
            const auto stuck =
                std::ranges::find_if(offers, [](const auto& open) { return open.second.node->required; });
            world.journal().addFault(
                {world.state().turn(), stuck->second.node->path, "",
                 "A required offer is still open after the limit of 100 rounds of answers, so the turn cannot end."});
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
