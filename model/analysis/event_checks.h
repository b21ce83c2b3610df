#pragma once

#include "runtime/rules/event.h"
#include "runtime/rules/scenario.h"

namespace befall {

/// Warns of what the rules make pointless or risky within one event, which must have no error.
void checkEvent(const Schema& schema, const Event& event, Report& report);
/// Likewise within a scenario.
void checkScenario(const Schema& schema, const Scenario& scenario, Report& report);

} // namespace befall
