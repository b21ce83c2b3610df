#pragma once

#include "model/forecast/tally.h"

#include <mutex>

namespace befall {

/// Plays a plan's runs on several threads. What it finds does not depend on how many.
class Forecaster {
public:
    /// Throws NoticeError if the plan has more to count than the limit.
    Forecaster(const Plan& plan, unsigned jobs);

    /// Plays on until there are this many runs. After it was cancelled, the forecaster is of no more use.
    void playTo(Index runs, const std::atomic<bool>& cancelled);
    [[nodiscard]] Forecast result() const; // summary.cpp
    /// Results are to the last bit those of one go, if each `playTo` before ended at a multiple of this.
    [[nodiscard]] Index batchSize() const { return batchSize_; }

private:
    void playBatches(Index runs, const std::atomic<bool>& cancelled);
    void addInOrder(Index firstRun, Index count, std::vector<double> sums);

    std::vector<std::unique_ptr<Tally>> tallies_;
    unsigned jobs_;
    Index batchSize_ = 1;
    Index runs_ = 0;
    // Sums of fractions depend on their order, so a batch waits here for those before it.
    std::mutex mutex_;
    std::map<Index, std::pair<Index, std::vector<double>>> early_;
    std::vector<double> sums_;
};

[[nodiscard]] Forecast forecast(const Plan& plan, Index runs, unsigned jobs = 1);
/// For forecasts in the editor: one core is left to the window.
[[nodiscard]] unsigned spareCores();

} // namespace befall
