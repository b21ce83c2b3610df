#pragma once

#include "model/forecast/histogram.h"

namespace befall {

/// The series' values in a batch of runs that are played one by one. In a large game few change in a turn, so only the
/// changes are kept.
class BatchValues {
public:
    BatchValues(std::size_t seriesCount, Index turns) : latest_(seriesCount), changes_(turns + std::size_t{1}) {}

    /// Runs come in order, and each with all its turns in order. `values` are of the series from `firstSeries` on.
    void note(Index run, Index turn, Index firstSeries, std::span<const Value> values);
    /// Empties the batch into the histograms, and gives the sums. Both are by turn, then series.
    std::vector<double> pour(std::span<Histogram> histograms, Index firstRun, Index count);

private:
    struct Change {
        Index series = 0;
        Index run = 0;
        Value value = 0;
    };
    struct Changes {
        std::vector<Change> room;
        std::size_t count = 0;
    };

    std::vector<Value> latest_;
    std::vector<Changes> changes_; ///< by turn
};

} // namespace befall
