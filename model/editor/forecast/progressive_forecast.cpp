#include "model/editor/forecast/progressive_forecast.h"

#include <bit>

namespace befall {

std::shared_ptr<const Forecast> ProgressiveForecast::before(const Request& request, Index runs,
                                                            const std::atomic<bool>& cancelled) {
    if (!request.against) return nullptr;
    if (against_ != request.against || setup_ != request.setup) {
        against_ = request.against;
        setup_ = request.setup;
        known_.clear();
        plan_.reset();
        const auto rules = compile(*against_, request.compiled.get())->rules;
        const bool hasScenario = rules->scenarios().empty() || rules->findScenario(setup_.scenario);
        if (const auto plan = setup_.planFor(rules); plan && hasScenario) plan_ = *plan;
    }
    if (plan_ && !known_.contains(runs)) {
        Forecaster forecaster(*plan_, spareCores());
        forecaster.playTo(runs, cancelled);
        if (cancelled) return nullptr;
        known_[runs] = std::make_shared<const Forecast>(forecaster.result());
    }
    return plan_ && !known_[runs]->ranAway ? known_[runs] : nullptr;
}

Comparison ProgressiveForecast::play(const Request& request, const std::atomic<bool>& cancelled,
                                     const std::function<void(Comparison)>& onRound) {
    Forecaster forecaster(request.plan, spareCores());
    for (Index runs = forecaster.batchSize();; runs *= 4) {
        runs = std::min(runs, request.setup.runs);
        forecaster.playTo(runs, cancelled);
        Comparison round{nullptr, before(request, runs, cancelled)};
        if (cancelled) return {};
        round.now = std::make_shared<const Forecast>(forecaster.result());
        if (runs == request.setup.runs || round.now->ranAway) return round;
        onRound(std::move(round));
    }
}

Hash fingerprintOf(const Forecast& forecast) {
    Hash hash = mix(forecast.runs, forecast.faults.size());
    const auto add = [&](double number) { hash = mix(hash, std::bit_cast<Hash>(number)); };
    for (const Frequency& own : forecast.paths) {
        if (!own.node) continue;
        hash = mix(hash, hashOf(own.node->path));
        add(own.mean);
        for (const GateStats& gateStats : own.funnel)
            hash =
                mix(mix(hash, gateStats.stops), gateStats.condition ? hashOf(gateStats.condition->origin.source) : 0);
    }
    for (const Series& series : forecast.series) {
        hash = mix(hash, hashOf(series.id()));
        for (const Series::Point& point : series.points) add(point.mean);
    }
    for (const Verdict& verdict : forecast.verdicts) {
        hash = mix(mix(hash, verdict.test->position), hashOf(verdict.test->that.origin.source));
        for (const double number : {verdict.share.value, verdict.test->atLeast, verdict.test->atMost, 1.0 * verdict.at})
            add(number);
    }
    return hash;
}

} // namespace befall
