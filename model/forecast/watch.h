#pragma once

#include "runtime/world/world.h"

#include <tl/expected.hpp>

namespace befall {

/// A formula whose value a forecast follows as it does a variable's. It may name the scenario's entities by their ids.
struct Watch {
    Named named; ///< its id is the formula
    Code code;
    std::vector<std::string> entities = {}; ///< the ids of those that it names, by slot
    Index frameSize = 0;
    /// Of an enum, its values and then `none`; of an entity, those of the scenario, `other` and `none`.
    std::vector<Named> categories = {};

    [[nodiscard]] static tl::expected<std::shared_ptr<const Watch>, Notice>
    read(const std::string& formula, const Schema& schema, const Scenario& scenario);

    /// With categories, the position among them.
    [[nodiscard]] Value valueIn(const World& world) const;
    /// What counts where it cannot be worked out, as for the field of someone who is gone.
    [[nodiscard]] Value valueOfFault() const { return categories.empty() ? 0 : sizeOf(categories) - 1; }
};

} // namespace befall
