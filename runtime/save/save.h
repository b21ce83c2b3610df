#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Something in a save that the rules no longer have room for.
struct Dropped {
    std::string what;
    std::string id;
    Notice message;
};

struct LoadedSave {
    std::optional<World> world;
    JsonError error; ///< if there is no world
    std::vector<Dropped> dropped;
};

[[nodiscard]] Json saveWorld(const World& world);
/// Of all that a save holds.
[[nodiscard]] Hash hashWorld(const World& world);
[[nodiscard]] LoadedSave loadWorld(std::shared_ptr<const Rules> rules, std::string_view bytes);

} // namespace befall
