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

    /// It is in `happenings` and `firsts` only after flush().
    void countHappening(Index place, double turn, bool isFirst) {
        constexpr std::size_t mostPending = 1024;
        pending.push_back({(std::size_t{indexOf(turn)} * places) + place, isFirst});
        if (pending.size() == mostPending) flush();
        if (firstSeen[place].run == noIndex && isFirst) firstSeen[place] = now;
    }
    void flush();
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

    /// The tables by turn outgrow the processor's cache. Counted together, these wait for memory at the same time.
    struct Happening {
        std::size_t cell = 0;
        bool isFirst = false;
    };
    std::vector<Happening> pending;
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
