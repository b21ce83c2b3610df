#pragma once

#include "model/edit/edits.h"

#include <set>

namespace befall {

/// Takes a project to the newest format. The fields that meant nothing in `before`, and would now gain a meaning, move
/// into `data`, or into `note` where that has no room. Gives their keys.
std::set<std::string> raiseFormat(Project& project, const Project& before);

} // namespace befall
