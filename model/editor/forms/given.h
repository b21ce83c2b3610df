#pragma once

#include "model/edit/shapes.h"
#include "runtime/lang/schema.h"

namespace befall {

/// What a `fire`, a `draw` or an `emit` can be given.
struct Givable {
    std::string name;
    Type type;
    const Variable* param = nullptr; ///< null for a role
};

/// Nothing if what the effect names is not declared.
[[nodiscard]] std::optional<std::vector<Givable>> givableTo(const Schema& schema, const Shape& effect);

/// The value that a parameter starts with, as code.
[[nodiscard]] std::string startOf(const Schema& schema, const Variable& param);

} // namespace befall
