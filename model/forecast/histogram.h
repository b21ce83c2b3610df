#pragma once

#include "runtime/lang/value.h"

#include <span>

namespace befall {

/// The spread of one variable at one turn, in memory that does not grow with the number of runs.
///
/// Its bins are a power of two wide and aligned to zero, and the width follows from the lowest and the highest value
/// alone. So histograms merge exactly, in any order.
class Histogram {
public:
    /// It keeps at least `categories` whole numbers apart.
    explicit Histogram(bool ofWholeNumbers, Index categories = 0)
        : finest_(ofWholeNumbers ? 0 : finestOfAll), mostBins_(std::max(usualBins, categories)) {}

    /// Adds the values of runs in a row, and gives their sum.
    double add(std::span<const Value> values, Index firstRun);
    /// Adds one value of so many runs, of which this is the first.
    void add(Value value, Index count, Index run);
    void add(const Histogram& other);

    /// By nearest rank. Exact for whole numbers that span less than `usualBins`, else within 0.4% of their span.
    [[nodiscard]] Value percentile(double percent) const;
    /// Of categories: how many runs had each, from the lowest on.
    [[nodiscard]] std::span<const Index> counts() const { return bins_; }

    struct Extreme {
        Value value = 0;
        Index run = noIndex; ///< the first that had it
    };
    Extreme lowest;
    Extreme highest;

private:
    static constexpr int finestOfAll = -100;
    static constexpr Index usualBins = 512;
    /// Makes the bins reach from `lowest` to `highest`.
    void cover();
    void pour(std::span<const Index> bins, std::int64_t firstBin, int width);

    int finest_;
    Index mostBins_;
    bool areWhole_ = true; ///< all values so far
    int width_ = finest_;  ///< as a power of two
    double scale_ = 1;
    std::int64_t firstBin_ = 0;
    std::vector<Index> bins_;
};

} // namespace befall
