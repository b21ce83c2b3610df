#pragma once

#include "runtime/rules/scenario.h"

namespace befall {

/// Warns of what the rules make pointless in a scenario, which must have no error.
void checkScenario(const Schema& schema, const Scenario& scenario, Report& report);

} // namespace befall
