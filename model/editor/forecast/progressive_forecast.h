#pragma once

#include "model/compile/compiler.h"
#include "model/forecast/forecaster.h"
#include "model/forecast/setup.h"

namespace befall {

/// A forecast, and the one that it is compared with, of the same seeds.
struct Comparison {
    std::shared_ptr<const Forecast> now;
    std::shared_ptr<const Forecast> before; ///< may be null
};

/// Forecasts in rounds of ever more runs. It keeps those of the version that is compared with, which seldom changes.
/// Only one thread at a time may use it.
class ProgressiveForecast {
public:
    struct Request {
        Setup setup;
        Plan plan;
        std::shared_ptr<const Compiled> compiled;
        std::shared_ptr<const Project> against; ///< may be null
    };
    /// `onRound` is given each round but the last. Throws what Forecaster throws.
    Comparison play(const Request& request, const std::atomic<bool>& cancelled,
                    const std::function<void(Comparison)>& onRound);

private:
    std::shared_ptr<const Forecast> before(const Request& request, Index runs, const std::atomic<bool>& cancelled);

    std::shared_ptr<const Project> against_;
    Setup setup_;
    std::optional<Plan> plan_;
    std::map<Index, std::shared_ptr<const Forecast>> known_; ///< by runs
};

/// Equal for two forecasts that show the same numbers under the same names.
[[nodiscard]] Hash fingerprintOf(const Forecast& forecast);

} // namespace befall
