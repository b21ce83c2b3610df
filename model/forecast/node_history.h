#pragma once

#include "model/forecast/forecast.h"
#include "model/forecast/lanes.h"

#include <bitset>

namespace befall {

/// What has become of one node in each run of a cohort. With many events a look at this misses the cache, so it is
/// mostly bits, and each list is empty for a node that has no use for it.
struct NodeHistory {
    enum Purpose : std::uint8_t { ForChance, ForOutcome, ForRandom, ForAnswer, PurposeCount };
    struct Mark {
        std::uint16_t count = 0;
        std::uint16_t lastTurn = 0;
    };
    static_assert(2 * limits::forecastTurns < std::numeric_limits<std::uint16_t>::max());
    /// How often each run has rolled for one purpose in one turn.
    struct Rolls {
        Index turn = 0;
        std::vector<std::uint8_t> further; ///< after the first
        std::bitset<laneCount> first;
    };

    Index seenInAll = 0;
    Index openInAll = 0;
    Index lastReadyTurn = 0;
    std::vector<Mark> marks; ///< if `times` or `turns_since` asks for them
    std::vector<std::uint16_t> readyTurns;
    std::vector<std::uint8_t> open;
    std::bitset<laneCount> seen;
    std::array<Rolls, PurposeCount> rolls;
};

/// As they are before turn 0: by place, and then one for the scenario's `setup`.
[[nodiscard]] std::vector<NodeHistory> blankHistories(const Plan& plan);

} // namespace befall
