#pragma once

#include <vector>

namespace befall {

/// A mean over the runs. The true one lies within the margin, with 95% confidence.
struct Estimate {
    double mean = 0;
    double margin = 0;

    /// Without the digits that the margin makes meaningless.
    [[nodiscard]] Estimate rounded() const;
};

using GoalByRun = std::vector<double>;

/// With `less`, of the difference run by run.
[[nodiscard]] Estimate estimateOf(const GoalByRun& goals, const GoalByRun* less = nullptr);

} // namespace befall
