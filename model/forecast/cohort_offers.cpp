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
    NodeHistory& history = histories_[rules_.event(node.event).node.place];
    history.open.resize(laneCount);
    history.openInAll += lanes.size();
    for (const Lane lane : lanes) {
        if (++history.open[lane] == 0) throw Unfit();
        offers_[lane].push_back(pending(node, lane, node.expires ? turn_ + rounded(turns[lane]) - 1 : limits::number));
    }
}

void Cohort::closeOffers(const Node& node, const Lanes& lanes) {
    NodeHistory& history = histories_[rules_.event(node.event).node.place];
    history.openInAll -= lanes.size();
    for (const Lane lane : lanes) {
        --history.open[lane];
        release(offers_[lane][cursor_[lane] - 1]);
    }
}

void Cohort::dropClosedOffers(const Lanes& lanes) {
    for (const Lane lane : lanes)
        std::erase_if(offers_[lane], [](const Pending& offer) { return offer.thing == noIndex; });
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
        roll(&node, NodeHistory::ForAnswer, choosing, rolled);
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
    Lanes asked = living_;
    asked.keepIf([&](Lane lane) { return !offers_[lane].empty(); });
    const auto next = [&](Lane lane) {
        if (cursor_[lane] == offers_[lane].size() || endings_[lane]) return noIndex;
        if (cursor_[lane] == limits::answerDepth) throw Unfit();
        return offers_[lane][cursor_[lane]++].thing;
    };
    steps_.work(asked, next, [&](Index thing, const Lanes& lanes) {
        const Node& node = nodeOf(thing);
        loadLocals(node, offers_, lanes);
        const std::vector<Lanes> takers = choose(node, lanes, plan_.player.strategy);
        for (std::size_t i = 0; i < takers.size(); ++i) {
            if (!node.choices[i].stay) closeOffers(node, takers[i]);
            happen(node.choices[i], takers[i]);
        }
        settle(lanes);
    });
    dropClosedOffers(asked);
}

void Cohort::expireOffers() {
    Lanes asked = living_;
    asked.keepIf([&](Lane lane) { return !offers_[lane].empty(); });
    Across<Index> ends; // those that an expiry opens wait for the next step
    for (const Lane lane : asked) {
        cursor_[lane] = 0;
        ends[lane] = sizeOf(offers_[lane]);
        if (ends[lane] > limits::answerDepth ||
            std::ranges::any_of(offers_[lane], [&](const Pending& offer) { return nodeOf(offer.thing).required; }))
            throw Unfit();
    }
    const auto nextUp = [&](Lane lane) {
        while (cursor_[lane] < ends[lane] && !endings_[lane])
            if (const Pending& offer = offers_[lane][cursor_[lane]++]; offer.turn <= static_cast<float>(turn_))
                return offer.thing;
        return noIndex;
    };
    steps_.work(asked, nextUp, [&](Index thing, const Lanes& lanes) {
        const Node& node = nodeOf(thing);
        loadLocals(node, offers_, lanes);
        std::vector<Lanes> takers = availableChoices(node, lanes);
        closeOffers(node, lanes);
        Across<bool> isAnswered{};
        for (std::size_t i = 0; i < takers.size(); ++i) {
            if (!node.choices[i].isDefault) continue;
            takers[i].keepIf([&](Lane lane) { return !std::exchange(isAnswered[lane], true); });
            happen(node.choices[i], takers[i]);
        }
        settle(lanes);
    });
    dropClosedOffers(asked);
}

} // namespace befall
