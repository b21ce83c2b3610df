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

/// What a chart of a series draws. A flag has one line, the percentage of runs in which it is set, and no bands.
struct Chart {
    using Line = std::vector<double>; ///< a value for each turn
    std::array<Line, 2> wide;         ///< the 5th and the 95th percentile
    std::array<Line, 2> narrow;       ///< the 25th and the 75th
    Line middle;
    Line before; ///< the middle of the forecast that it is compared with
    Axis axis;

    [[nodiscard]] static Chart of(const Series& series, const Series* against);
};

/// The year of a turn, or the turn itself without a calendar.
[[nodiscard]] double dateOf(const Forecast& forecast, Index turn);
/// How often a node happens in each of at most `count` stretches of turns, as shares of the busiest.
[[nodiscard]] std::vector<double> heatOf(const Frequency& own, Index turns, Index count);

} // namespace befall
