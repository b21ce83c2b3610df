#include "model/forecast/forecaster.h"

#include <QScopeGuard>
#include <QSemaphore>
#include <QThreadPool>

namespace befall {
namespace {

/// They are kept, since tuning makes thousands of short forecasts.
QThreadPool& playingThreads() {
    struct Pool : QThreadPool {
        Pool() {
            setStackSize(16U << 20U); // a cohort keeps columns on it, for each level of nodes
            setMaxThreadCount(std::numeric_limits<int>::max());
        }
    };
    static Pool pool;
    return pool;
}

} // namespace

Forecaster::Forecaster(const Plan& plan, unsigned jobs) : jobs_(std::max(jobs, 1U)) {
    const Schema& schema = plan.rules->schema();
    constexpr std::size_t pathsInAHistogram = 16; // by memory
    const std::size_t series = seriesOf(plan).size();
    const std::size_t cells = (schema.paths.size() + (series * pathsInAHistogram)) * (plan.turns + std::size_t{1});
    if (cells > limits::forecastCells)
        throw NoticeError(Notice("That is too many turns to forecast for a project of this size. Try fewer."));
    jobs_ =
        static_cast<unsigned>(std::min<std::size_t>(jobs_, limits::forecastCells / std::max<std::size_t>(cells, 1)));
    tallies_.push_back(std::make_unique<Tally>(plan));
    tallies_[0]->plan.oneByOne = plan.oneByOne || !Cohort::mayFit(plan);
    sums_.resize(tallies_[0]->histograms.size());
    const Index largestBatch = Cohort::mayFit(plan) ? laneCount : 32;
    constexpr std::size_t mostValuesHeld = 1U << 22U;
    while (batchSize_ < largestBatch && sums_.size() * batchSize_ * 2 <= mostValuesHeld) batchSize_ *= 2;
}

void Forecaster::addInOrder(Index firstRun, Index count, std::vector<double> sums) {
    const std::scoped_lock lock(mutex_);
    early_[firstRun] = {count, std::move(sums)};
    while (!early_.empty() && early_.begin()->first == runs_) {
        const auto batch = early_.extract(early_.begin());
        std::ranges::transform(sums_, batch.mapped().second, sums_.begin(), std::plus());
        runs_ += batch.mapped().first;
    }
}

void Forecaster::playTo(Index runs, const std::atomic<bool>& cancelled) {
    try {
        playBatches(runs, cancelled);
    } catch (const Cohort::Unfit&) {
        Plan plan = tallies_[0]->plan;
        plan.oneByOne = true;
        tallies_.clear();
        tallies_.push_back(std::make_unique<Tally>(plan));
        early_.clear();
        std::ranges::fill(sums_, 0);
        runs_ = 0;
        playBatches(runs, cancelled);
    }
}

void Forecaster::playBatches(Index runs, const std::atomic<bool>& cancelled) {
    if (runs <= runs_ || std::ranges::any_of(tallies_, [](const auto& one) { return one->runaway.has_value(); }))
        return;
    const std::size_t threadCount = std::min<std::size_t>(jobs_, (runs - runs_ + batchSize_ - 1) / batchSize_);
    while (tallies_.size() < threadCount) tallies_.push_back(std::make_unique<Tally>(tallies_[0]->plan));
    std::atomic<Index> next = runs_;
    std::atomic<bool> stopped = false;
    const auto drain = [&](Tally& tally) {
        const auto stopOthers = qScopeGuard([&] { stopped = true; });
        // A batch that was begun is finished, so the first run that passes a limit is always found.
        while (!stopped && !cancelled) {
            const Index first = next.fetch_add(batchSize_);
            if (first >= runs) return;
            const Index count = std::min(batchSize_, runs - first);
            std::vector<double> sums = tally.play(first, count, cancelled);
            if (tally.runaway || cancelled) return;
            addInOrder(first, count, std::move(sums));
        }
    };
    std::vector<std::exception_ptr> errors(threadCount);
    QSemaphore finished;
    for (std::size_t i = 0; i < threadCount; ++i) {
        playingThreads().start([&, i] {
            try {
                drain(*tallies_[i]);
            } catch (...) {
                errors[i] = std::current_exception();
            }
            finished.release();
        });
    }
    finished.acquire(static_cast<int>(threadCount));
    for (const std::exception_ptr& error : errors)
        if (error) std::rethrow_exception(error);
}

Forecast forecast(const Plan& plan, Index runs, unsigned jobs) {
    Forecaster forecaster(plan, jobs);
    forecaster.playTo(runs, std::atomic(false));
    return forecaster.result();
}

unsigned spareCores() { return static_cast<unsigned>(std::max(1, QThread::idealThreadCount() - 1)); }

} // namespace befall
