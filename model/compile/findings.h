#pragma once

#include "model/compile/compiler.h"

namespace befall {

/// Gives each problem its file and line, and adds those that only the folder can tell: pictures and file names.
[[nodiscard]] std::vector<Finding> gatherFindings(const Project& project, const Compiled& compiled);

/// `file:line: error: message [code]`
[[nodiscard]] std::string describe(const Finding& finding);

} // namespace befall
