#pragma once

#include "model/forecast/forecast.h"

namespace befall {

/// One page of HTML with its charts, which loads nothing and runs nothing. `against` may be null.
[[nodiscard]] std::string htmlReport(const Forecast& forecast, const Forecast* against, const std::string& player);

} // namespace befall
