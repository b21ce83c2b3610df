#pragma once

#include "runtime/world/journal.h"

#include <functional>

namespace befall {

class Evaluator;

/// As `blocked_by`, `why` and a game's news spell it.
[[nodiscard]] const char* gateName(Gate gate);

/// A turn of one playthrough among many.
struct Sighting {
    Index run = noIndex;
    Index turn = 0;

    auto operator<=>(const Sighting&) const = default;
};

/// Counts what happens, and what is stopped by which gate, over any number of playthroughs.
struct Census {
    Census(const Rules& rules, Index turns);

    void countHappening(Index place, double turn, bool isFirst) {
        const std::size_t cell = (std::size_t{indexOf(turn)} * places) + place;
        ++happenings[cell];
        if (!isFirst) return;
        ++firsts[cell];
        if (firstSeen[place].run == noIndex) firstSeen[place] = now;
    }
    /// Each condition of Gate::When has a counter of its own.
    [[nodiscard]] Index counterOf(Index place, Gate gate, Index condition = 0) const {
        return firstCounter[place] + (gate == Gate::When ? gateCount + condition : static_cast<Index>(gate));
    }
    void countStop(Index place, Gate gate, Index condition = 0) {
        const Index counter = counterOf(place, gate, condition);
        if (stops[counter]++ == 0) firstStop[counter] = now;
    }
    /// The other must be of the same rules and turns.
    void add(const Census& other);

    static constexpr Index gateCount = static_cast<Index>(Gate::Answer) + 1;
    Index places = 0;
    Sighting now;
    std::vector<std::uint64_t> happenings; ///< by turn, then place
    std::vector<Index> firsts;             ///< likewise: the playthroughs in which it first happened then
    std::vector<Sighting> firstSeen;
    std::vector<std::uint64_t> picks;    ///< by place: how often one of its outcomes was to be picked
    std::vector<std::uint64_t> askings;  ///< and how often its choices were looked at
    std::vector<std::uint64_t> arrivals; ///< and how often it happened by a `goto`
    std::vector<Index> firstCounter;
    std::vector<std::uint64_t> stops;
    std::vector<Sighting> firstStop;
};

/// One look at an event, told before anything follows from it.
struct Look {
    Gate gate = Gate::None;       ///< the first that stopped it
    const Value* given = nullptr; ///< as for Casting
    const Value* cast = nullptr;  ///< its roles, if it got past its conditions
    std::optional<Roll> rolled = std::nullopt;
    std::optional<double> odds = std::nullopt; ///< percent, of being drawn
    bool isCrowdedOut = false;                 ///< its pool was full, whatever else would have stopped it
    bool isHandFull = false;                   ///< likewise
};

/// Watches play without changing it.
struct Observer {
    Census* census = nullptr;
    const Event* event = nullptr; ///< whose looks are told
    std::function<void(Evaluator& onlooker, const Look& look)> onLook = {};
    /// A node of that event is about to have its outcome picked, or its offer answered.
    std::function<void(Evaluator& onlooker, const Node& node, const Frame& frame, bool isOffer)> onBranching = {};
};

} // namespace befall
