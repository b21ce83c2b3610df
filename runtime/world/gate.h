#pragma once

#include "runtime/lang/value.h"

namespace befall {

/// What can stop a node, in the order in which they are met.
enum class Gate : std::uint8_t {
    None,
    Broken,
    Pool,
    Armed,
    Once,
    Cooldown,
    Open,
    Cast,
    When, ///< for a choice, also what it requires
    Weight,
    Chance,
    Limit,
    Draw,
    Answer, ///< another choice was taken, or none
};

constexpr Gate firstOf(Gate earlier, Gate later) { return earlier == Gate::None ? later : earlier; }

} // namespace befall
