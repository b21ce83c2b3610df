#include "model/answers/estimate.h"

#include <cmath>

namespace befall {

Estimate estimateOf(const GoalByRun& goals, const GoalByRun* less) {
    const auto at = [&](std::size_t run) { return goals[run] - (less ? (*less)[run] : 0); };
    const auto count = static_cast<double>(goals.size());
    double sum = 0;
    for (std::size_t run = 0; run < goals.size(); ++run) sum += at(run);
    double squares = 0;
    for (std::size_t run = 0; run < goals.size(); ++run) squares += std::pow(at(run) - (sum / count), 2);
    return {sum / count, count < 2 ? 0 : 1.96 * std::sqrt(squares / (count - 1) / count)};
}

Estimate Estimate::rounded() const {
    if (margin <= 0) return *this;
    const double unit = std::pow(10.0, std::floor(std::log10(margin)));
    return {(std::round(mean / unit) * unit) + 0.0, std::ceil(margin / unit) * unit};
}

} // namespace befall
