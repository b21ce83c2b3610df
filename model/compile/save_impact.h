#pragma once

#include "runtime/rules/rules.h"

namespace befall {

/// One thing that a new pack does to saves that were made with an older one.
struct Impact {
    enum class Effect : std::uint8_t {
        Dropped,  ///< what a save has of it is lost
        Retyped,  ///< its value is converted, or else lost
        Narrowed, ///< its value is pulled within new bounds
        Closed,   ///< its open offers or delayed outcomes are lost
        Renamed,  ///< nothing is lost
        Format,   ///< the pack needs a newer runtime, or no longer does
    };
    Effect effect = Effect::Dropped;
    std::string what; ///< variable, field, kind, value, event, choice, outcome, role, parameter, calendar or pack
    std::string id;   ///< as the old pack has it
    Notice message;
};

/// The gravest first.
[[nodiscard]] std::vector<Impact> impactOnSaves(const Rules& before, const Rules& now);
/// As the command prints it: dropped, retyped, narrowed, closed, renamed or format.
[[nodiscard]] const char* effectName(Impact::Effect effect);

} // namespace befall
