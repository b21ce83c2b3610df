#include "model/balance/chart.h"

#include <numeric>

namespace befall {
namespace {

Chart layered(const Series& series) {
    constexpr std::size_t mostLayers = 7;
    std::vector<std::pair<double, Index>> weights;
    weights.reserve(series.shares.size());
    for (const auto& [category, shares] : series.shares)
        weights.emplace_back(-std::reduce(shares.begin(), shares.end()), category);
    std::ranges::sort(weights);
    const bool hasRest = weights.size() > mostLayers;
    if (hasRest) weights.resize(mostLayers - 1);
    std::ranges::sort(weights, {}, &std::pair<double, Index>::second);
    Chart chart;
    chart.axis = {0, 100, {0, 50, 100}};
    Chart::Line top(series.points.size());
    for (const auto& [weight, category] : weights) {
        const Chart::Line bottom = top;
        std::ranges::transform(bottom, series.shares.at(category), top.begin(),
                               [](double below, double share) { return below + (100 * share); });
        chart.layers.push_back({&series.categories[category], {bottom, top}});
    }
    if (hasRest) chart.layers.push_back({nullptr, {top, Chart::Line(top.size(), 100)}});
    return chart;
}

} // namespace

Axis Axis::over(double least, double most) {
    if (most <= least) most = least + std::max(1.0, std::abs(least) / 10);
    if (least > 0 && least < most / 2) least = 0;
    const double power = std::pow(10.0, std::floor(std::log10((most - least) / 3)));
    double step = power;
    for (const double factor : {1, 2, 5, 10, 20})
        if (std::ceil(most / step) - std::floor(least / step) > 4) step = power * factor;
    Axis axis{std::floor(least / step) * step, std::ceil(most / step) * step, {}};
    if (axis.high <= axis.low) return {least, least + std::abs(least), {least}}; // too close for their size
    const auto steps = std::min(std::lround((axis.high - axis.low) / step), 10L);
    for (long i = 0; i <= steps; ++i) axis.marks.push_back(axis.low + (static_cast<double>(i) * step));
    return axis;
}

Chart Chart::of(const Series& series, const Series* against, std::span<const PlayerForecast> beside) {
    if (!series.categories.empty()) return layered(series);
    const bool isFlag = series.type.is(Type::Base::Bool);
    const auto middleOf = [&](const Series::Point& point) { return isFlag ? 100 * point.mean : point.p50; };
    Chart chart;
    for (const Series::Point& point : series.points) {
        chart.middle.push_back(middleOf(point));
        if (isFlag) continue;
        chart.wide[0].push_back(point.p5);
        chart.wide[1].push_back(point.p95);
        chart.narrow[0].push_back(point.p25);
        chart.narrow[1].push_back(point.p75);
    }
    if (against) std::ranges::transform(against->points, std::back_inserter(chart.before), middleOf);
    Line all = chart.middle;
    for (const auto& [name, forecast] : beside) {
        Line& line = chart.others.emplace_back();
        if (const Series* theirs = forecast ? forecast->find(series) : nullptr;
            theirs && theirs->points.size() == series.points.size())
            std::ranges::transform(theirs->points, std::back_inserter(line), middleOf);
        all.insert(all.end(), line.begin(), line.end());
    }
    for (const Line* line : {&chart.wide.front(), &chart.wide.back(), &chart.before})
        all.insert(all.end(), line->begin(), line->end());
    const auto [least, most] = std::ranges::minmax(all);
    chart.axis = Axis::over(least, most);
    if (!isFlag && !series.type.is(Type::Base::Number))
        std::erase_if(chart.axis.marks, [](double mark) { return mark != std::round(mark); });
    return chart;
}

std::vector<std::pair<const Named*, double>> commonestOf(const Series& series, Index turn, std::size_t most) {
    std::vector<std::pair<const Named*, double>> all;
    for (const auto& [category, shares] : series.shares)
        if (turn < shares.size() && shares[turn] > 0) all.emplace_back(&series.categories[category], shares[turn]);
    std::ranges::stable_sort(all, std::greater(), &std::pair<const Named*, double>::second);
    all.resize(std::min(all.size(), most));
    return all;
}

double dateOf(const Forecast& forecast, Index turn) {
    const Schema& schema = forecast.plan.rules->schema();
    if (!schema.seasons) return turn;
    const std::vector<Value>& start = forecast.plan.scenario().values;
    const double seasons = schema.enums[*schema.seasons].values.size();
    return start[yearSlot] + std::floor((start[seasonSlot] + std::max<Index>(turn, 1) - 1) / seasons);
}

std::vector<double> heatOf(const Frequency& own, Index turns, Index count) {
    const Index stretch = std::max<Index>(1, (turns + count - 1) / count);
    std::vector<double> heat(std::max<Index>(1, (turns + stretch - 1) / stretch));
    for (Index turn = 0; turn < own.byTurn.size(); ++turn)
        heat[(std::max<Index>(turn, 1) - 1) / stretch] += own.byTurn[turn];
    if (const double most = std::ranges::max(heat); most > 0)
        for (double& one : heat) one /= most;
    return heat;
}

} // namespace befall
