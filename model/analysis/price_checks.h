#pragma once

#include "model/analysis/logic.h"

namespace befall {

/// Warns where what a choice requires, what it takes and what its words announce do not agree. `above` are the
/// conditions that were met on the way to it.
void checkPrice(const Schema& schema, const Node& choice, const Claims& above, Report& report);

} // namespace befall
