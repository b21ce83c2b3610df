#pragma once

#include "runtime/world/world.h"

namespace befall {

/// `entity` is empty for the world. The variable may have been renamed since.
[[nodiscard]] std::optional<Place> placeOf(const World& world, const std::string& entity, const std::string& variable);

/// The world as it stands, as a scenario's `year`, `season`, `values` and `entities`.
[[nodiscard]] Json scenarioFrom(const World& world);

} // namespace befall
