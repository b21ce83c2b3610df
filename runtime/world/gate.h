#pragma once

#include "runtime/lang/value.h"

namespace befall {

/// What can stop a node, in the order in which they are met.
enum class Gate : std::uint8_t {
    None,
    Off,
    Broken,
    Pool,
    Armed,
    Once,
    Cooldown,
    Open,
    Cast,
    When,     ///< for a choice, also what it requires
    Fallback, ///< another choice is available
    Weight,
    Chance,
    Limit,
    Hand,
    Draw,
    Answer, ///< another choice was taken, or none
};

constexpr Gate firstOf(Gate earlier, Gate later) { return earlier == Gate::None ? later : earlier; }

} // namespace befall
