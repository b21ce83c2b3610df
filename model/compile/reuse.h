#pragma once

#include "model/compile/compiler.h"

namespace befall {

// Adding or changing a choice, an event or a variable makes a new schema. If all else keeps its position there, only
// the events that name the changed ones need compiling again.

/// Changes when anything changes that other events could know of this one.
[[nodiscard]] Hash outlineFingerprint(const File& event);
/// Changes when anything but a variable changes that an event is checked against; labels and notes are not.
[[nodiscard]] Hash declarationsFingerprint(Json head);

/// `files`, with as many as can be at the position that they had. `files` is sorted.
[[nodiscard]] std::vector<std::string> inKeptOrder(const std::vector<std::string>& before,
                                                   const std::vector<std::string>& files);

/// Tells which of the events compiled before still hold under a new schema of the same declarations.
class ReusableUnits {
public:
    ReusableUnits(const Compiled& previous, const Compiled& next, const Project& project);

    [[nodiscard]] bool includes(const Unit& unit, Index position) const;

private:
    void noteChangedVariable(const std::string& id);
    [[nodiscard]] bool meetsChangedVariable(const Report& report) const;

    const Schema& schema_;
    decltype(Unit::mentions) moved_;
    std::unordered_set<std::string> names_;     ///< that are of a changed variable, or that it could hide
    std::unordered_set<std::string> arguments_; ///< the changed variables, as texts spell them
    bool hasSameFormulas_;
};

} // namespace befall
