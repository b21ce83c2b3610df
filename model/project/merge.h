#pragma once

#include "model/project/project.h"

namespace befall {

enum class MergeSide : std::uint8_t { Base, Mine, Theirs };

struct Merged {
    Json json;
    std::vector<std::string> conflicts; ///< the ids and keys that lead to each, joined by `/`
};

/// Both sides' changes to one file. Named things are matched by id. What both changed is taken from `onConflict`.
[[nodiscard]] Merged mergeChanges(const Json& base, const Json& mine, const Json& theirs, MergeSide onConflict);
/// Nothing if there is a conflict.
[[nodiscard]] std::optional<Json> mergeChanges(const Json& base, const Json& mine, const Json& theirs);

/// Unlike ==, it does not mind the order of an object's keys.
[[nodiscard]] bool isSameJson(const Json& one, const Json& other);

} // namespace befall
