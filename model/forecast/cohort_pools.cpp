#include "model/forecast/cohort.h"

#include <numeric>

namespace befall {
namespace {

/// Sorts by counting those that go before each, which has no branch to mispredict and takes several keys a step. It
/// sees only the keys' first bits, and gives up if two of those are alike.
bool sortFew(std::span<const Hash> keys, std::span<std::uint16_t> items) {
    constexpr std::size_t most = 96;
    constexpr std::size_t step = 4;
    if (keys.size() > most) return false;
    std::array<std::int32_t, most + step> heads;
    std::array<std::uint16_t, most> sorted;
    for (std::size_t i = 0; i < keys.size(); ++i) heads[i] = static_cast<std::int32_t>(keys[i] >> 33U);
    std::fill_n(&heads[keys.size()], step, std::numeric_limits<std::int32_t>::max());
    std::size_t sum = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        std::array<std::int32_t, step> before{};
        for (std::size_t first = 0; first < keys.size(); first += step)
            for (std::size_t j = 0; j < step; ++j) before[j] += heads[first + j] < heads[i] ? 1 : 0;
        const auto position = static_cast<std::size_t>(std::reduce(before.begin(), before.end()));
        sorted[position] = items[i];
        sum += position;
    }
    if (2 * sum + keys.size() != keys.size() * keys.size()) return false;
    std::copy_n(sorted.begin(), items.size(), items.begin());
    return true;
}

void sortByKeys(std::span<const Hash> keys, std::span<std::uint16_t> items) {
    if (sortFew(keys, items)) return;
    std::vector<std::pair<Hash, std::uint16_t>> pairs(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) pairs[i] = {keys[i], items[i]};
    std::ranges::sort(pairs);
    for (std::size_t i = 0; i < keys.size(); ++i) items[i] = pairs[i].second;
}

} // namespace

void Cohort::lookAtHand(const Lanes& lanes) {
    const std::optional<Code>& hand = schema_.pools[pool_].hand;
    if (!hand || lanes.empty()) return;
    spend(sizeOf(rules_.members(pool_).events));
    Column room;
    for (const Source size = eval(*hand, lanes, room); const Lane lane : lanes) room[lane] = rounded(size[lane]);
    for (const Event* event : rules_.members(pool_).events)
        if (const NodeHistory& history = histories_[event->node.place]; history.openInAll > 0)
            for (const Lane lane : lanes) room[lane] -= history.open[lane] > 0 ? 1 : 0;
    for (const Lane lane : lanes) isHandFull_[lane] = room[lane] <= 0;
}

void Cohort::tryWithin(const Event& event, Lanes lanes, Column& left) {
    if (Lanes crowded = lanes.keepIf([&](Lane lane) { return left[lane] > 0; }); census_ && !crowded.empty()) {
        passGates(event, crowded, false);
        countStops(event.node, Gate::Limit, crowded);
    }
    if (schema_.pools[pool_].hand) {
        if (Lanes held = lanes.keepIf([&](Lane lane) { return !isHandFull_[lane]; }); census_ && !held.empty()) {
            passGates(event, held, false);
            countStops(event.node, Gate::Hand, held);
        }
    }
    const Lanes fired = tryEvent(event, lanes);
    for (const Lane lane : fired) --left[lane];
    settle(fired);
    lookAtHand(fired);
}

// Each run has an order of its own.
void Cohort::runTies(std::span<const Event* const> events, Lanes& lanes, Column& left) {
    const std::size_t count = events.size();
    orders_.resize(std::max(orders_.size(), count * laneCount));
    Across<Index> sizes{};
    std::vector<Hash> orderKeys(count);
    for (Index i = 0; i < count; ++i) {
        // What bars an event now bars it all through the pool, so it needs no place in the order. But a run that ends
        // on the way must not count that look.
        Lanes own = lanes;
        if (!canEnd_) passBars(*events[i], own);
        for (const Lane lane : own) orders_[(lane * count) + sizes[lane]++] = static_cast<std::uint16_t>(i);
        orderKeys[i] = events[i]->node.keys.order;
    }
    std::vector<Hash> rolled(count);
    for (const Lane lane : lanes) {
        const std::span order(&orders_[lane * count], sizes[lane]);
        if (order.size() < 2) continue;
        for (std::size_t i = 0; i < order.size(); ++i) rolled[i] = rollOf(dice_[lane], orderKeys[order[i]], 0, 0);
        sortByKeys(std::span(rolled).first(order.size()), order);
    }
    cursor_.fill(0);
    const auto next = [&](Lane lane) -> Index {
        return cursor_[lane] == sizes[lane] || endings_[lane] ? noIndex : orders_[(lane * count) + cursor_[lane]++];
    };
    steps_.work(lanes, next, [&](Index i, const Lanes& own) { tryWithin(*events[i], own, left); });
    dropEnded(lanes);
}

void Cohort::runPool(Index pool) {
    const Pool& declared = schema_.pools[pool];
    const Members& members = rules_.members(pool);
    if (declared.manual || members.events.empty()) return;
    if (declared.mode == Pool::Mode::React) return; // those of kinds, of which there are no entities
    Lanes lanes = living_;
    sift(declared.conditions, lanes, [&](const Lanes& closed, Index /*condition*/) {
        for (const Event* event : members.events) countStops(event->node, Gate::Pool, closed);
    });
    if (lanes.empty() || declared.each) return;
    if (declared.mode != Pool::Mode::All || !members.fixedOrder) throw Unfit();
    std::span<const Event* const> events = members.events;
    if (!members.bySeason.empty()) {
        const Members::Seasonal& parted = members.bySeason[indexOf(values_[seasonSlot][*lanes.begin()])];
        for (const Event* event : parted.outOfSeason) {
            Lanes own = lanes;
            passBars(*event, own);
            countStops(event->node, Gate::When, own);
        }
        events = parted.inSeason;
    }
    pool_ = pool;
    lookAtHand(lanes);
    Column left;
    if (declared.hand) left.fill(limits::number);
    if (declared.limit)
        for (const Source limit = eval(*declared.limit, lanes, left); const Lane lane : lanes)
            left[lane] = rounded(limit[lane]);
    while (!events.empty()) {
        std::size_t ties = 1;
        while (declared.limit && ties < events.size() &&
               events[ties]->priority.expr.value == events[0]->priority.expr.value)
            ++ties;
        if (ties > 1)
            runTies(events.first(ties), lanes, left);
        else if (declared.limit || declared.hand)
            tryWithin(*events[0], lanes, left);
        else
            settle(tryEvent(*events[0], lanes));
        events = events.subspan(ties);
        dropEnded(lanes);
    }
}

} // namespace befall
