#include "runtime/world/observer.h"

#include <array>

namespace befall {

const char* gateName(Gate gate) {
    constexpr std::array<const char*, Census::gateCount> names = {
        "",     "off",      "error",  "pool",   "armed", "once", "cooldown", "open",  "cast",
        "when", "fallback", "weight", "chance", "limit", "hand", "draw",     "answer"};
    return names.at(static_cast<std::size_t>(gate));
}

Census::Census(const Rules& rules, Index turns)
    : places(sizeOf(rules.schema().paths)), happenings((std::size_t{turns} + 1) * places), firsts(happenings.size()),
      firstSeen(places), picks(places), askings(places), arrivals(places) {
    Index counters = 0;
    for (Index place = 0; place < places; ++place) {
        firstCounter.push_back(counters);
        if (const Node* node = rules.node(place))
            counters += gateCount + sizeOf(node->when) + sizeOf(node->requirements);
    }
    stops.resize(counters);
    firstStop.resize(counters);
}

void Census::flush() {
    for (const auto& [cell, isFirst] : pending) {
        ++happenings[cell];
        firsts[cell] += isFirst ? 1 : 0;
    }
    pending.clear();
}

void Census::add(const Census& other) {
    const auto sum = [](auto& own, const auto& more) { std::ranges::transform(own, more, own.begin(), std::plus()); };
    const auto earliest = [](std::vector<Sighting>& own, const std::vector<Sighting>& more) {
        std::ranges::transform(own, more, own.begin(), [](Sighting a, Sighting b) { return std::min(a, b); });
    };
    sum(happenings, other.happenings);
    sum(firsts, other.firsts);
    sum(picks, other.picks);
    sum(askings, other.askings);
    sum(arrivals, other.arrivals);
    sum(stops, other.stops);
    earliest(firstSeen, other.firstSeen);
    earliest(firstStop, other.firstStop);
}

} // namespace befall
