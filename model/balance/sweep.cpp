#include "model/balance/sweep.h"

#include "model/forecast/forecaster.h"

#include <set>

namespace befall {

std::optional<double> measure(const Forecast& forecast, const std::string& metric) {
    const std::size_t colon = metric.find(':');
    const std::string sort = metric.substr(0, colon);
    const std::string id = metric.substr(colon + 1);
    if (forecast.ranAway) return std::nullopt;
    if (sort == "test") {
        const Verdict* verdict = forecast.verdictAt(qs(id).toUInt());
        if (!verdict) return std::nullopt;
        return 100 * std::round(verdict->share.value * forecast.runs) / forecast.runs;
    }
    if (sort == "median") {
        const auto found = std::ranges::find(forecast.series, id, [](const Series& one) { return one.named->id; });
        return found == forecast.series.end() ? std::nullopt : std::optional(found->points.back().p50);
    }
    const Node* node = forecast.plan.rules->findNode(id, true);
    if (!node) return std::nullopt;
    const Frequency& own = forecast.paths[node->place];
    return sort == "share" ? 100 * own.seen.value : own.mean;
}

double Sweep::snapped(double value) const {
    const auto isWhole = [](double number) { return number == std::floor(number); };
    if (isWhole(from) && isWhole(to) && isWhole(knob.value) && std::abs(to - from) > 1) return std::round(value);
    const double perUnit = std::pow(10.0, std::clamp(2 - std::floor(std::log10(std::abs(to - from))), 0.0, 9.0));
    return std::round(value * perUnit) / perUnit;
}

int Sweep::sideOf(double measured) const {
    if (!target) return 0;
    return static_cast<int>(measured > target->high) - static_cast<int>(measured < target->low);
}

Sweep::Curve Sweep::run(const Project& project, const Compiled& compiled, const std::atomic<bool>& cancelled,
                        const std::function<void(const Curve&)>& onProgress) const {
    Curve curve;
    const auto tryValue = [&](double value, Index runs) {
        if (cancelled) return false;
        Project turned = project;
        knob.turn(turned, value);
        const auto rules = compile(turned, &compiled);
        const auto plan = setup.planFor(rules->rules);
        if (!plan || rules->count(Severity::Error) > compiled.count(Severity::Error)) return false;
        Forecaster forecaster(*plan, spareCores());
        forecaster.playTo(runs, cancelled);
        const auto measured = cancelled ? std::nullopt : measure(forecaster.result(), metric);
        if (measured) curve[value] = *measured;
        if (measured && onProgress) onProgress(curve);
        return measured.has_value();
    };
    constexpr int steps = 10;
    constexpr Index roughRuns = 500;
    std::set<double> values;
    for (int step = 0; step <= steps; ++step) values.insert(snapped(from + ((to - from) * step / steps)));
    if (knob.value >= *values.begin() && knob.value <= *values.rbegin()) values.insert(knob.value);
    for (const Index runs : std::set{std::min(roughRuns, setup.runs), setup.runs})
        for (const double value : values) tryValue(value, runs);
    for (bool goesOn = true; goesOn;) {
        std::optional<double> next;
        for (auto one = curve.begin(); one != curve.end() && std::next(one) != curve.end(); ++one) {
            const auto other = std::next(one);
            const double middle = snapped((one->first + other->first) / 2);
            if (sideOf(one->second) == sideOf(other->second) || middle <= one->first || middle >= other->first)
                continue;
            if (!next || std::abs(middle - knob.value) < std::abs(*next - knob.value)) next = middle;
        }
        constexpr std::size_t mostPoints = 40;
        goesOn = next && curve.size() < mostPoints && tryValue(*next, setup.runs);
    }
    return curve;
}

std::optional<double> Sweep::advice(const Curve& curve) const {
    if (!target || curve.empty()) return std::nullopt;
    const auto miss = [&](const Curve::value_type& point) {
        return std::pair(std::max({0.0, target->low - point.second, point.second - target->high}),
                         std::abs(point.first - knob.value));
    };
    const auto best = std::ranges::min_element(curve, {}, miss);
    // A target of one number is seldom hit exactly, so there it is enough that the curve crosses it.
    const bool crosses = target->low == target->high && std::ranges::any_of(curve, [&](const auto& point) {
                             return sideOf(point.second) != sideOf(best->second);
                         });
    return sideOf(best->second) == 0 || crosses ? std::optional(best->first) : std::nullopt;
}

} // namespace befall
