#pragma once

#include "model/balance/words.h"

namespace befall {

/// One page of HTML with its charts, which loads nothing and runs nothing. It is of the first player, with the others
/// beside it. `against` may be null.
[[nodiscard]] std::string htmlReport(std::span<const PlayerForecast> players, const Forecast* against,
                                     std::span<const ReportSection> answers = {});

} // namespace befall
