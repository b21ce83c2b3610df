#include "model/balance/chart.h"

namespace befall {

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

Chart Chart::of(const Series& series, const Series* against) {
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
    for (const Line* line : {&chart.wide.front(), &chart.wide.back(), &chart.before})
        all.insert(all.end(), line->begin(), line->end());
    const auto [least, most] = std::ranges::minmax(all);
    chart.axis = Axis::over(least, most);
    if (!isFlag && !series.type.is(Type::Base::Number))
        std::erase_if(chart.axis.marks, [](double mark) { return mark != std::round(mark); });
    if (series.type.is(Type::Base::Enum))
        std::erase_if(chart.axis.marks, [&, most = most](double mark) { return mark > most; });
    return chart;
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
