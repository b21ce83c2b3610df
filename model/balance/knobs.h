#pragma once

#include "model/edit/edits.h"

namespace befall {

/// A number in an event: a field's own, or one within a condition, an effect or a formula.
struct Knob {
    Address address;
    int ordinal = -1; ///< among the numbers in the string; -1 if the field is a number
    double value = 0;
    std::string before = {}; ///< the string's words around it
    std::string after = {};

    /// Stays the same when the number changes.
    [[nodiscard]] std::string key() const {
        return address.file + '|' + address.pointer + '#' + std::to_string(ordinal);
    }
    [[nodiscard]] bool isPercent() const { return ordinal < 0 && address.key() == "chance"; }
    void turn(Project& project, double to) const;
};

/// In the order of the file. An event's chance is among them even if it is left at 100.
[[nodiscard]] std::vector<Knob> knobsIn(const Project& project, const std::string& file);

} // namespace befall
