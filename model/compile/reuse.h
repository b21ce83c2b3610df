#pragma once

#include "model/compile/compiler.h"

namespace befall {

// Adding or renaming a choice or an event makes a new schema. If all else keeps its position there, only the events
// that name the changed ones need compiling again.

/// Changes when anything changes that other events could know of this one.
[[nodiscard]] Hash outlineFingerprint(const File& event);
/// Changes when anything changes that an event is checked against; labels, notes and starting values are not.
[[nodiscard]] Hash declarationsFingerprint(const Json& head);

/// `files`, with as many as can be at the position that they had. `files` is sorted.
[[nodiscard]] std::vector<std::string> inKeptOrder(const std::vector<std::string>& before,
                                                   const std::vector<std::string>& files);

/// Tells which of the events compiled before still hold under a new schema of the same declarations.
class Survivors {
public:
    Survivors(const Compiled& previous, const Compiled& next, const Project& project);

    [[nodiscard]] bool includes(const Unit& unit, Index position) const;

private:
    const Schema& schema_;
    decltype(Unit::mentions) moved_;
    bool hasSameFormulas_;
};

} // namespace befall
