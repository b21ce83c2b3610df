#pragma once

#include "model/edit/edits.h"

namespace befall {

/// Whether this is an effect of a choice that only takes an amount, as in `gold -= 40`.
[[nodiscard]] bool canBecomePrice(const Project& project, const Address& effect);
/// Moves it into the choice's `cost`, and drops the requirements that only asked for enough of it.
void makePrice(Project& project, const Address& effect);

} // namespace befall
