#pragma once

#include "model/edit/edits.h"

namespace befall {

/// `buy_prisoners.yes.success`, for the node at this address.
[[nodiscard]] std::string pathOf(const Project& project, const Address& node);
/// The node of `file` that has this path, or the nearest one above it.
[[nodiscard]] Address nodeAt(const Project& project, const std::string& file, const std::string& path);

/// Old paths and new. What lies below an old path moves with it.
using PathMoves = std::map<std::string, std::string>;

[[nodiscard]] std::string movedPath(const std::string& path, const PathMoves& moves);
/// Rewrites the paths that any code in `json` names. It goes by words alone, so the code may have errors.
void retarget(Json& json, const PathMoves& moves);

/// The items of a list of effects, with those of its blocks in place of the blocks.
[[nodiscard]] std::vector<Address> effectsIn(const Project& project, const Address& list);

/// What a `fire` effect says.
struct Firing {
    std::string event;
    std::string delay; ///< as written; empty for at once
    bool isConditional = false;
};
/// Nothing unless the effect is a `fire`, or a loop around one.
[[nodiscard]] std::optional<Firing> firingIn(const Json& effect);

/// The card, or the thing of the World screen, that holds this address.
[[nodiscard]] Address ownerOf(const Address& address);

} // namespace befall
