#pragma once

#include "model/forecast/tally.h"

namespace befall {

/// `sums` are those of each series at each turn, over all the runs.
[[nodiscard]] Forecast summarize(const Tally& tally, std::span<const double> sums, Index runs);

} // namespace befall
