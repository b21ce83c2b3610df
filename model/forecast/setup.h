#pragma once

#include "model/forecast/forecast.h"

#include <tl/expected.hpp>

namespace befall {

/// `first`, `last`, `random`, `ignore`, or `best:` and an expression to maximize. Else, what is wrong with it.
[[nodiscard]] tl::expected<Player, Notice> playerNamed(const std::string& name, const Schema& schema);

/// A plan in words, which fits any version of a project.
struct Setup {
    std::string scenario;
    std::string player = "random";
    Index turns = 40;
    Index runs = 10'000;

    [[nodiscard]] tl::expected<Plan, Notice> planFor(const std::shared_ptr<const Rules>& rules) const;
    bool operator==(const Setup&) const = default;
};

} // namespace befall
