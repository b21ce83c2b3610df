#pragma once

#include "model/compile/export.h"

namespace befall {

/// The ids that a pack has, as source code in the language that `path` ends with.
[[nodiscard]] Result<std::string> constantsOf(const Pack& pack, const QString& path);

} // namespace befall
