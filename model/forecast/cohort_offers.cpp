#include "model/forecast/cohort.h"
#include "runtime/world/arithmetic.h"

namespace befall {

void Cohort::openOffer(const Node& node, Lanes lanes) {
    if (node.automatic) {
        Lanes automatic = lanes;
        lanes = sift(*node.automatic, automatic);
        const std::vector<Lanes> takers = choose(node, automatic, Strategy::Random);
        for (std::size_t i = 0; i < takers.size(); ++i) happen(node.choices[i], takers[i]);
    }
    Column scratch;
    const Column& turns = node.expires ? eval(*node.expires, lanes, scratch) : scratch;
    History& history = historyOf(rules_.event(node.event).node.place);
    history.openInAll += lanes.size();
    for (const Lane lane : lanes) {
        if (++history.of[lane].open == 0) throw Unfit();
        offers_[lane].push_back(pending(node, lane, node.expires ? turn_ + rounded(turns[lane]) - 1 : limits::number));
    }
}

void Cohort::closeOffers(const Node& node, const Lanes& lanes) {
    History& history = historyOf(rules_.event(node.event).node.place);
    history.openInAll -= lanes.size();
    for (const Lane lane : lanes) {
        --history.of[lane].open;
        offers_[lane].erase(offers_[lane].begin() + --cursor_[lane]);
    }
}

std::vector<Lanes> Cohort::availableChoices(const Node& node, const Lanes& lanes) {
    if (census_) census_->askings[node.place] += lanes.size();
    std::vector<Lanes> available(node.choices.size(), lanes);
    for (std::size_t i = 0; i < available.size(); ++i) passConditions(node.choices[i], available[i]);
    return available;
}

std::vector<Lanes> Cohort::choose(const Node& node, const Lanes& lanes, Strategy strategy) {
    std::vector<Lanes> takers = availableChoices(node, lanes);
    const Index count = sizeOf(takers);
    Across<Index> picked;
    for (const Lane lane : lanes) picked[lane] = noIndex;
    for (Index step = 0; step < count; ++step)
        for (const Index i = strategy == Strategy::First ? count - 1 - step : step; const Lane lane : takers[i])
            picked[lane] = i;
    Lanes choosing = lanes;
    const Lanes stuck = choosing.keepIf([&](Lane lane) { return picked[lane] != noIndex; });
    if (strategy != Strategy::Random && !stuck.empty()) throw Unfit(); // Engine counts no look there
    if (strategy == Strategy::Random) {
        const auto weights = roomForColumns(count);
        Column total;
        for (const Lane lane : lanes) total[lane] = 0;
        for (Index i = 0; i < count; ++i) {
            const auto& weight = node.choices[i].weight;
            for (const Lane lane : lanes) weights[i][lane] = 0;
            if (weight) evalInto(weight->expr, takers[i], locals_.data(), weights[i]);
            for (const Lane lane : takers[i])
                total[lane] += weights[i][lane] = weight ? std::max(0.0, weights[i][lane]) : 1;
        }
        Column rolled;
        roll(&node, ForAnswer, choosing, rolled);
        for (const Lane lane : choosing) {
            if (total[lane] == 0) throw Unfit();
            picked[lane] = pickByWeight(count, [&](Index i) { return weights[i][lane]; }, rolled[lane] * total[lane]);
        }
    }
    for (Index i = 0; i < count; ++i) takers[i].keepIf([&](Lane lane) { return picked[lane] == i; });
    return takers;
}

void Cohort::answerOffers() {
    if (plan_.player.strategy == Strategy::Ignore) return;
    cursor_.fill(0);
    Lanes lanes = living_;
    for (int round = 0;; ++round) {
        lanes.keepIf([&](Lane lane) { return cursor_[lane] < offers_[lane].size() && !endings_[lane]; });
        if (lanes.empty()) return;
        if (round == limits::answerDepth) throw Unfit();
        for (const Group& group : groupsOf(lanes, [&](Lane lane) { return &offers_[lane][cursor_[lane]++]; })) {
            const std::vector<Lanes> takers = choose(*group.node, group.lanes, plan_.player.strategy);
            for (std::size_t i = 0; i < takers.size(); ++i) {
                if (!group.node->choices[i].stay) closeOffers(*group.node, takers[i]);
                happen(group.node->choices[i], takers[i]);
            }
        }
        settle(lanes);
    }
}

void Cohort::expireOffers() {
    Lanes lanes = living_;
    lanes.keepIf([&](Lane lane) { return !offers_[lane].empty(); });
    Across<std::size_t> left; // those that an expiry opens wait for the next step
    for (const Lane lane : lanes) {
        cursor_[lane] = 0;
        left[lane] = offers_[lane].size();
        if (left[lane] > limits::answerDepth ||
            std::ranges::any_of(offers_[lane], [](const Pending& offer) { return offer.node->required; }))
            throw Unfit();
    }
    const auto nextIfUp = [&](Lane lane) {
        --left[lane];
        const Pending& offer = offers_[lane][cursor_[lane]++];
        return offer.turn <= turn_ ? &offer : nullptr;
    };
    while (!lanes.empty()) {
        for (const Group& group : groupsOf(lanes, nextIfUp)) {
            std::vector<Lanes> takers = availableChoices(*group.node, group.lanes);
            closeOffers(*group.node, group.lanes);
            Across<bool> isAnswered{};
            for (std::size_t i = 0; i < takers.size(); ++i) {
                if (!group.node->choices[i].isDefault) continue;
                takers[i].keepIf([&](Lane lane) { return !std::exchange(isAnswered[lane], true); });
                happen(group.node->choices[i], takers[i]);
            }
        }
        settle(lanes);
        lanes.keepIf([&](Lane lane) { return left[lane] > 0 && !endings_[lane]; });
    }
}

} // namespace befall
