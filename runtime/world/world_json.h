#pragma once

#include "runtime/world/save.h"

// The shapes that `befall play --json` prints, which scripts rely on.
namespace befall {

/// Of the world if `entity` is 0.
[[nodiscard]] Json valuesJson(const World& world, Index entity);
[[nodiscard]] Json entryJson(const World& world, const Entry& entry, Index language);
[[nodiscard]] Json entityJson(const World& world, Index entity);
[[nodiscard]] Json offerJson(const World& world, Serial offer, Index language);
[[nodiscard]] Json faultJson(const Fault& fault);
[[nodiscard]] Json droppedJson(const Dropped& dropped);

} // namespace befall
