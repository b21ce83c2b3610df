#pragma once

#include "model/edit/identity.h"

namespace befall {

/// Events, scenarios, choices or outcomes, with what another project needs to take them in: their translations,
/// layout and pictures, and the variables, pools and other declarations that they use.
[[nodiscard]] Json clip(const Project& project, const Compiled& compiled, const std::vector<Address>& things);

[[nodiscard]] bool isClipping(const Json& json);

struct Pasted {
    std::vector<Address> things;
    std::vector<std::string> declared; ///< the ids that were added to the world
};

/// Choices and outcomes go below `node`, and events into its group; with no `node`, each goes beside its original.
/// The copies get ids that are free, keep former ids only if the original is gone from there, and name one another
/// where the originals did.
Pasted paste(Project& project, const Compiled& compiled, const Json& clipping, const std::optional<Address>& node);

/// Writes the clipping's pictures that the project has no file for.
void bringPictures(const QString& root, const Json& clipping);

} // namespace befall
