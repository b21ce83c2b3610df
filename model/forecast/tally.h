#pragma once

#include "model/forecast/batch_values.h"
#include "model/forecast/cohort.h"

#include <atomic>

namespace befall {

/// Without their points.
[[nodiscard]] std::vector<Series> seriesOf(const Plan& plan);

/// What one thread has seen of the runs that it played. Tallies add up to the same, whoever played which run.
struct Tally {
    /// How many runs something came about in, and the first of them.
    struct Count {
        std::uint64_t runs = 0;
        Sighting first;

        void add(const Count& other) {
            runs += other.runs;
            first = std::min(first, other.first);
        }
    };
    struct FaultCount {
        Fault fault; ///< as in the first run
        Count count;
    };

    explicit Tally(const Plan& played);

    /// Plays runs in a row, and gives the sum of each series at each turn: by turn, then series.
    /// Stops early if cancelled, or at a run that passes a limit. May throw Cohort::Unfit.
    std::vector<double> play(Index firstRun, Index count, const std::atomic<bool>& cancelled);
    void add(const Tally& other);

    Plan plan;
    Census census;
    std::vector<Histogram> histograms;       ///< by turn, then series
    std::vector<std::array<Count, 2>> tests; ///< where each does not hold, and where it does
    std::map<Index, Count> endings;          ///< by place
    std::map<std::tuple<std::string, std::string, std::string>, FaultCount> faults;
    std::optional<FaultCount> runaway;

private:
    void playRun(Index run, const std::atomic<bool>& cancelled);
    std::vector<double> playInStep(Index firstRun, Index count, const std::atomic<bool>& cancelled);
    void noteValues(const World& world, Sighting now);
    /// The cohort's values in this turn.
    void noteColumns(Index firstRun, Index count, std::vector<double>& sums);
    void noteFaults(const World& world, Index run);
    void judge(const World& world, Sighting now);

    const Scenario& scenario_;
    std::vector<Index> slots_;                       ///< of the variables that have a series
    std::vector<std::pair<Index, Index>> stretches_; ///< the same, as the first and the count of those in a row
    std::vector<Place> keyed_;
    std::vector<Index> testTurns_;
    Index lastTurn_ = 0;          ///< a balance test may lie beyond the turns that are counted
    std::vector<Value> gathered_; ///< of the series that have no slot of their own
    BatchValues batch_;
    std::unique_ptr<Cohort> cohort_;
};

/// The turn at which a balance test is judged.
[[nodiscard]] Index turnOf(const Scenario::Expectation& test, const Plan& plan);

} // namespace befall
