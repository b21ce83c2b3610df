#pragma once

#include "model/edit/identity.h"

namespace befall {

/// Adds a choice or an outcome, with these words, below a node. `list` is "choices" or "outcomes".
Address addBranch(Project& project, const Compiled& compiled, const Address& node, const std::string& list,
                  const std::string& words);

/// Makes the node start an event a turn later. Gives the effect, which may have been there before.
Address linkTo(Project& project, const Address& node, const std::string& eventId);

/// Moves a choice or an outcome below another node. Formulas, translations and layout follow it.
/// If it `keepsHistory`, its former path goes into `was`. Nothing if the other is itself, below it, or its parent
/// already.
std::optional<Address> reconnect(Project& project, const Compiled& compiled, const Address& node, const Address& parent,
                                 bool keepsHistory = false);

/// Without those that lie below another of them; in the order of their files.
[[nodiscard]] std::vector<Address> topmostOf(std::vector<Address> addresses);
/// Whether `inner` is `outer` or lies below it.
[[nodiscard]] bool isWithin(const Address& inner, const Address& outer);

} // namespace befall
