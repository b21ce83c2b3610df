#include "model/forecast/cohort.h"
#include "runtime/world/arithmetic.h"

namespace befall {

void Cohort::openOffer(const Node& node, Lanes lanes) {
    Column scratch;
    if (node.automatic) {
        const Source isAutomatic = eval(*node.automatic, lanes, scratch);
        const std::vector<Lanes> takers =
            choose(node, lanes.keepIf([&](Lane lane) { return isAutomatic[lane] == 0; }), {});
        for (std::size_t i = 0; i < takers.size(); ++i) happen(node.choices[i], takers[i]);
    }
    const Source turns = node.expires ? eval(*node.expires, lanes, scratch) : Source(scratch);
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

std::vector<Lanes> Cohort::availableChoices(const Node& node, const Lanes& lanes, bool isExpiry) {
    if (census_) census_->askings[node.place] += lanes.size();
    std::vector<Lanes> available(node.choices.size(), lanes);
    for (std::size_t i = 0; i < available.size(); ++i) passConditions(node.choices[i], available[i]);
    if (std::ranges::none_of(node.choices, &Node::isFallback)) return available;
    Across<bool> hasOther{};
    for (std::size_t i = 0; i < available.size(); ++i)
        for (const Lane lane : available[i]) hasOther[lane] = hasOther[lane] || !node.choices[i].isFallback;
    for (std::size_t i = 0; i < available.size(); ++i) {
        if (!node.choices[i].isFallback) continue;
        Lanes shown = available[i];
        countStops(node.choices[i], Gate::Fallback, shown.keepIf([&](Lane lane) { return !hasOther[lane]; }));
        if (!isExpiry) available[i] = shown;
    }
    return available;
}

void Cohort::chooseByWeight(const Node& node, const Lanes& lanes, std::span<const Lanes> available,
                            Across<Index>& picked) {
    const Index count = sizeOf(available);
    const auto weights = roomForColumns(count);
    Column total;
    for (const Lane lane : lanes) total[lane] = 0;
    for (Index i = 0; i < count; ++i) {
        static constexpr Value usual = 1;
        const auto& code = node.choices[i].weight;
        for (const Lane lane : lanes) weights[i][lane] = 0;
        for (const Source weight = code ? eval(*code, available[i], weights[i]) : Source(&usual);
             const Lane lane : available[i]) {
            weights[i][lane] = std::max(0.0, weight[lane]);
            total[lane] += weights[i][lane];
        }
    }
    Column rolled;
    roll(&node, NodeHistory::ForAnswer, lanes, rolled);
    for (const Lane lane : lanes) {
        if (total[lane] == 0) throw Unfit();
        picked[lane] = pickByWeight(count, [&](Index i) { return weights[i][lane]; }, rolled[lane] * total[lane]);
    }
}

std::vector<Lanes> Cohort::choose(const Node& node, const Lanes& lanes, const Player& player) {
    std::vector<Lanes> takers = availableChoices(node, lanes);
    const Index count = sizeOf(takers);
    Across<Index> picked;
    for (const Lane lane : lanes) picked[lane] = noIndex;
    Lanes told;
    Lanes choosing = lanes;
    for (const Player::Answer& answer : player.answers) {
        if (answer.offer != &node) continue;
        const auto i =
            static_cast<Index>(std::ranges::find(node.choices, answer.choice, &Node::id) - node.choices.begin());
        if (i == count) continue;
        for (const Lane lane : takers[i]) picked[lane] = picked[lane] == noIndex ? i : picked[lane];
        told.add(choosing.keepIf([&](Lane lane) { return picked[lane] == noIndex; }));
    }
    std::vector<Lanes> untold;
    if (!told.empty()) {
        untold = takers;
        for (Lanes& own : untold) own.keepIf([&](Lane lane) { return picked[lane] == noIndex; });
    }
    const std::vector<Lanes>& available = told.empty() ? takers : untold;
    for (Index step = 0; step < count; ++step)
        for (const Index i = player.strategy == Strategy::First ? count - 1 - step : step;
             const Lane lane : available[i])
            picked[lane] = i;
    const Lanes stuck = choosing.keepIf([&](Lane lane) { return picked[lane] != noIndex; });
    if (player.strategy == Strategy::Random)
        chooseByWeight(node, choosing, available, picked);
    else if (!stuck.empty())
        throw Unfit(); // Engine counts no look there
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
        const std::vector<Lanes> takers = choose(node, lanes, plan_.player);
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
        std::vector<Lanes> takers = availableChoices(node, lanes, true);
        closeOffers(node, lanes);
        Across<bool> isAnswered{};
        for (std::size_t i = 0; i < takers.size(); ++i) {
            if (!node.choices[i].isDefault) continue;
            takers[i].keepIf([&](Lane lane) { return !isAnswered[lane]; });
            for (const Lane lane : takers[i]) isAnswered[lane] = true;
            happen(node.choices[i], takers[i]);
        }
        settle(lanes);
    });
    dropClosedOffers(asked);
}

} // namespace befall
