#pragma once

#include "model/forecast/forecast.h"

#include <tl/expected.hpp>

namespace befall {

/// See readPlayer.
[[nodiscard]] tl::expected<Player, Notice> playerNamed(const std::string& name, const Schema& schema);

/// A plan in words, which fits any version of a project.
struct Setup {
    std::string scenario;
    std::string player = "random";
    Index turns = 40;
    Index runs = 10'000;
    std::vector<std::string> watches = {}; ///< those that cannot be read are left out

    [[nodiscard]] tl::expected<Plan, Notice> planFor(const std::shared_ptr<const Rules>& rules) const;
    bool operator==(const Setup&) const = default;
};

} // namespace befall
