#include "model/forecast/cohort.h"

#include <bit>
#include <numeric>

namespace befall {
namespace {

using Tied = std::pair<Hash, Index>;

/// Keys are spread evenly, so dealing them into buckets by their first bits leaves little to sort.
void sortEven(std::span<const Tied> items, Tied* sorted, std::vector<Index>& starts) {
    const auto bits = static_cast<int>(std::bit_width(items.size()));
    const auto bucketOf = [shift = std::numeric_limits<Hash>::digits - bits](const Tied& item) {
        return item.first >> shift;
    };
    starts.assign((std::size_t{1} << bits) + 1, 0);
    for (const Tied& item : items) ++starts[bucketOf(item) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Tied& item : items) sorted[starts[bucketOf(item)]++] = item;
    for (std::size_t i = 1; i < items.size(); ++i)
        for (std::size_t at = i; at > 0 && sorted[at] < sorted[at - 1]; --at) std::swap(sorted[at], sorted[at - 1]);
}

/// Counting those that go before each has no branch to mispredict.
void sortFew(std::span<const Tied> items, Tied* sorted) {
    for (const Tied& item : items) {
        std::size_t position = 0;
        for (const Tied& other : items) position += other.first < item.first ? 1 : 0;
        sorted[position] = item;
    }
}

} // namespace

void Cohort::tryWithin(const Event& event, Lanes lanes, Column& left) {
    if (Lanes crowded = lanes.keepIf([&](Lane lane) { return left[lane] > 0; }); census_ && !crowded.empty()) {
        passGates(event, crowded, false);
        countStops(event.node, Gate::Limit, crowded);
    }
    const Lanes fired = tryEvent(event, lanes);
    for (const Lane lane : fired) --left[lane];
    settle(fired);
}

// Each run has an order of its own. A run waits at the event that it tries next, and the events take turns to serve
// all who wait.
void Cohort::runTies(std::span<const Event* const> events, Lanes& lanes, Column& left) {
    const std::size_t count = events.size();
    if (tied_.size() < count * laneCount) tied_.resize(count * laneCount);
    Across<Index> next{};
    Across<Index> sizes{};
    for (Index i = 0; i < count; ++i) {
        // What bars an event now bars it all through the pool, so it needs no place in the order. But a run that ends
        // on the way must not count that look.
        Lanes own = lanes;
        if (!canEnd_) passBars(*events[i], own);
        for (const Lane lane : own)
            tied_[(lane * count) + sizes[lane]++] = {rollOf(dice_[lane], events[i]->node.keys.order, 0, 0), i};
    }
    std::vector<Lanes> queues(count);
    std::size_t waiting = 0;
    const auto moveOn = [&](Lane lane) {
        if (next[lane] == sizes[lane] || endings_[lane]) return;
        queues[tied_[(lane * count) + next[lane]++].second].add(lane);
        ++waiting;
    };
    std::vector<Tied> unsorted;
    std::vector<Index> starts;
    for (const Lane lane : lanes) {
        constexpr std::size_t few = 12;
        Tied* own = &tied_[lane * count];
        unsorted.assign(own, own + sizes[lane]);
        if (unsorted.size() > few)
            sortEven(unsorted, own, starts);
        else
            sortFew(unsorted, own);
        moveOn(lane);
    }
    for (std::size_t i = 0; waiting > 0; i = i + 1 == count ? 0 : i + 1) {
        if (queues[i].empty()) continue;
        tryWithin(*events[i], queues[i], left);
        waiting -= queues[i].size();
        for (const Lane lane : queues[i]) moveOn(lane);
        queues[i].clear();
    }
    dropEnded(lanes);
}

void Cohort::runPool(Index pool) {
    const Pool& declared = schema_.pools[pool];
    const Rules::Members& members = rules_.members(pool);
    if (declared.manual || members.events.empty()) return;
    if (declared.mode != Pool::Mode::All || !members.fixedOrder) throw Unfit();
    Lanes lanes = living_;
    for (const Code& condition : declared.when)
        for (const Lanes closed = sift(condition, lanes); const Event* event : members.events)
            countStops(event->node, Gate::Pool, closed);
    if (lanes.empty()) return;
    std::span<const Event* const> events = members.events;
    if (!members.bySeason.empty()) {
        const Rules::Seasonal& parted = members.bySeason[indexOf(values_[seasonSlot][*lanes.begin()])];
        for (const Event* event : parted.outOfSeason) {
            Lanes own = lanes;
            passBars(*event, own);
            countStops(event->node, Gate::When, own);
        }
        events = parted.inSeason;
    }
    Column left;
    if (declared.limit) {
        evalInto(declared.limit->expr, lanes, locals_.data(), left);
        for (const Lane lane : lanes) left[lane] = rounded(left[lane]);
    }
    for (std::size_t ties = 1; !events.empty(); events = events.subspan(std::exchange(ties, 1))) {
        while (declared.limit && ties < events.size() &&
               events[ties]->priority.expr.value == events[0]->priority.expr.value)
            ++ties;
        if (ties > 1)
            runTies(events.first(ties), lanes, left);
        else if (declared.limit)
            tryWithin(*events[0], lanes, left);
        else
            settle(tryEvent(*events[0], lanes));
        dropEnded(lanes);
    }
}

} // namespace befall
