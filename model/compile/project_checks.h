#pragma once

#include "model/compile/compiler.h"

namespace befall {

/// Warnings that take the whole project to tell, each with its file. There are none while any rule has an error,
/// since code that cannot be read may well be what fires an event or sets a flag.
[[nodiscard]] std::vector<std::pair<std::string, Problem>> checkProject(const Compiled& compiled);

} // namespace befall
