#pragma once

#include "runtime/base/json.h"

namespace befall {

/// The one way that Befall writes a file: known fields in a fixed order, translations by key, and
/// what fits on a line on one line. `data` keeps its order.
[[nodiscard]] std::string canonicalText(const Json& json);

} // namespace befall
