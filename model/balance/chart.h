#pragma once

#include "model/forecast/forecast.h"

namespace befall {

/// A scale with round ends, and the marks on it.
struct Axis {
    double low = 0;
    double high = 1;
    std::vector<double> marks;

    [[nodiscard]] static Axis over(double least, double most);
    /// From 0 to 1.
    [[nodiscard]] double shareOf(double value) const { return (value - low) / (high - low); }
};

/// What a chart of a series draws. A flag has one line, the percentage of runs in which it is set, and no bands. What
/// has categories has only layers.
struct Chart {
    using Line = std::vector<double>; ///< a value for each turn
    std::array<Line, 2> wide;         ///< the 5th and the 95th percentile
    std::array<Line, 2> narrow;       ///< the 25th and the 75th
    Line middle;
    Line before;              ///< the middle of the forecast that it is compared with
    std::vector<Line> others; ///< the middle of each other player
    struct Layer {
        const Named* category = nullptr; ///< null for all the rarer ones together
        std::array<Line, 2> edges;       ///< in percent of the runs
    };
    std::vector<Layer> layers; ///< from the bottom up
    Axis axis;

    [[nodiscard]] static Chart of(const Series& series, const Series* against,
                                  std::span<const PlayerForecast> beside = {});
};

/// The categories at a turn, the commonest first, with their shares.
[[nodiscard]] std::vector<std::pair<const Named*, double>> commonestOf(const Series& series, Index turn,
                                                                       std::size_t most);
/// The year of a turn, or the turn itself without a calendar.
[[nodiscard]] double dateOf(const Forecast& forecast, Index turn);
/// How often a node happens in each of at most `count` stretches of turns, as shares of the busiest.
[[nodiscard]] std::vector<double> heatOf(const Frequency& own, Index turns, Index count);

} // namespace befall
