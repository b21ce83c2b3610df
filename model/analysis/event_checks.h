#pragma once

#include "runtime/rules/event.h"

namespace befall {

/// Warns of what the rules make pointless or risky within one event, which must have no error.
void checkEvent(const Schema& schema, const Event& event, Report& report);

} // namespace befall
