#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Gives the value of an external formula as JSON, or null to let the formula's own value stand in.
using Answerer = std::function<const char*(const std::string& formula, const Json& arguments)>;

/// Null without an answerer.
[[nodiscard]] std::shared_ptr<const Externals> externalsOf(const std::shared_ptr<const Rules>& rules,
                                                           Answerer answerer);

} // namespace befall
