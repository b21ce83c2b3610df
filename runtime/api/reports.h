#pragma once

#include "runtime/rules/pack.h"
#include "runtime/world/world.h"

namespace befall::api {

// The results that befall.h describes, which games rely on.
[[nodiscard]] Json descriptionJson(const LoadedPack& pack, Index language);
[[nodiscard]] Json stateJson(const World& world);
[[nodiscard]] Json offersJson(const World& world, Index language);
[[nodiscard]] Json newsJson(const World& world, Index language);

} // namespace befall::api
