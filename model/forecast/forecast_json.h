#pragma once

#include "model/forecast/forecast.h"

namespace befall {

/// What `befall forecast --json` prints, which scripts rely on.
[[nodiscard]] Json forecastJson(const Forecast& forecast);

} // namespace befall
