#pragma once

#include "model/project/project.h"

namespace befall {

/// Both sides' changes to one file, if no field was changed by both. Named things are matched by id.
[[nodiscard]] std::optional<Json> mergeChanges(const Json& base, const Json& mine, const Json& theirs);

} // namespace befall
