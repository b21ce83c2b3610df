#pragma once

#include "runtime/rules/event.h"

namespace befall {

/// A pool's events, and what is worked out from their code at load to spare most looks at them.
struct Members {
    /// Sorts them.
    Members(const Schema& schema, const Pool& pool, std::vector<const Event*> unsorted);

    std::vector<const Event*> events; ///< by id, and before that by priority if `fixedOrder`
    bool fixedOrder = true;           ///< every priority is a constant; all that follows is empty otherwise

    /// The events, parted by whether their first condition rules out one season.
    struct Seasonal {
        std::vector<const Event*> inSeason;
        std::vector<const Event*> outOfSeason;
    };
    std::vector<Seasonal> bySeason; ///< empty if that would spare nothing

    /// In an `each` pool, one of the plain tests that events begin with, and a bit for each event that it can stop.
    struct SharedTest {
        Instruction test;
        std::uint64_t events = 0;
    };
    static constexpr Index eventsInAGroup = 64;
    std::vector<std::vector<SharedTest>> testsByGroup;

    /// In a pool that draws, the events whose conditions and weight read only variables, and each of those reads.
    struct Input {
        Index member = 0;
        Index slot = 0;
    };
    std::vector<bool> readsOnlyVariables;
    std::vector<Input> inputs;
};

} // namespace befall
