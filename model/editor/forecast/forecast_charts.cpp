#include "model/editor/forecast/forecast_charts.h"

#include "model/balance/chart.h"
#include "model/balance/words.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

QPolygonF pointsOf(const Chart::Line& line, const Axis& axis) {
    QPolygonF points;
    for (const double value : line)
        points.append({static_cast<double>(points.size()) / static_cast<double>(line.size() - 1), axis.shareOf(value)});
    return points;
}

/// Of the middle line at the end, where that stands out from the spread.
QString changeOf(const Series& series, const Series* earlier, Index runs) {
    if (!earlier || series.type.is(Type::Base::Enum)) return {};
    const Series::Point& now = series.points.back();
    const Series::Point& before = earlier->points.back();
    if (series.type.is(Type::Base::Bool))
        return ForecastWording::change(100 * now.mean, 100 * before.mean, 100 * Share::marginAt(now.mean, runs));
    const double noise = (now.p95 - now.p5) / std::sqrt(runs);
    return std::abs(now.mean - before.mean) > noise ? ForecastWording::change(now.p50, before.p50, noise) : QString();
}

/// How far the mean has moved, against the spread of the runs; 0 unless the change is marked.
double weightOfChange(const Series& series, const Series* earlier, Index runs) {
    if (!earlier || changeOf(series, earlier, runs).isEmpty()) return 0;
    const Series::Point& now = series.points.back();
    const Series::Point& before = earlier->points.back();
    const double moved = std::abs(now.mean - before.mean);
    if (series.type.is(Type::Base::Bool)) return moved;
    return moved / std::max({now.p95 - now.p5, before.p95 - before.p5, moved});
}

} // namespace

QString ForecastCharts::valueText(const Series& series, Value value) const {
    if (!series.type.is(Type::Base::Enum)) return ForecastWording::number(value);
    return qs(seriesValueText(forecasts_.now->plan.rules->schema(), series, value));
}

QString ForecastCharts::middleText(const Series& series, const Series::Point& point) const {
    return series.type.is(Type::Base::Bool) ? tr("set in %1 of runs").arg(ForecastWording::percent(point.mean))
                                            : tr("median %1").arg(valueText(series, point.p50));
}

ChartRow ForecastCharts::rowOf(const Series& series) const {
    const Forecast& forecast = *forecasts_.now;
    const Series* earlier = forecasts_.before ? forecasts_.before->find(series) : nullptr;
    const Chart chart = Chart::of(series, earlier);
    QList<Figure::Mark> marks;
    for (const double mark : chart.axis.marks)
        marks.append({.at = chart.axis.shareOf(mark),
                      .text = valueText(series, mark) + (series.type.is(Type::Base::Bool) ? "%" : "")});
    QList<Figure::Mark> dates;
    for (const Index turn : std::set<Index>{0, forecast.plan.turns / 2, forecast.plan.turns})
        dates.append({.at = 1.0 * turn / forecast.plan.turns, .text = qs(numberText(dateOf(forecast, turn)))});
    const auto line = [&](const Chart::Line& values) { return pointsOf(values, chart.axis); };
    const auto band = [&](const auto& edges) {
        QPolygonF outline = line(edges[0]);
        std::ranges::reverse(outline);
        return QPolygonF(outline + line(edges[1]));
    };
    const auto slot = series.countsKind ? std::nullopt : schema().variables.find(series.named->id);
    QString label = slot ? Wording::label(schema(), schema().variables[*slot])
                         : Wording::label(forecast.plan.rules->schema(), *series.named);
    if (series.key) label += " › " + Wording::label(forecast.plan.rules->schema(), *series.key);
    return {.title = series.countsKind ? tr("%1, how many").arg(label) : label,
            .id = qs(series.id()),
            .change = changeOf(series, earlier, forecast.runs),
            .shade = static_cast<int>(&series - forecast.series.data()),
            .icon = slot ? Wording::iconOf(project(), schema().variables[*slot]) : "users",
            .note = tr("%1 at the end").arg(middleText(series, series.points.back())),
            .figure = {.line = line(chart.middle),
                       .dashed = line(chart.before),
                       .bands = {band(chart.wide), band(chart.narrow)},
                       .rows = marks,
                       .columns = dates}};
}

void ForecastCharts::refresh() {
    forecasts_ = forecastController().shown();
    charted_.clear();
    QStringList keys;
    for (const Series& series : now() ? std::span(now()->series) : std::span<const Series>()) {
        const Series* earlier = before() ? before()->find(series) : nullptr;
        if (series.varies() || (earlier && earlier->varies())) charted_.push_back(&series);
    }
    if (before())
        std::ranges::stable_sort(charted_, std::greater(), [&](const Series* series) {
            return weightOfChange(*series, before()->find(*series), now()->runs);
        });
    for (const Series* series : charted_) keys.append(qs(series->id()));
    rows()->refill(keys, [this](int row) { return rowOf(*charted_[static_cast<std::size_t>(row)]); });
    Q_EMIT changed();
}

ChartReading ForecastCharts::probe(int row, QPointF at) const {
    if (row < 0 || row >= std::ssize(charted_)) return {};
    const Series& series = *charted_[static_cast<std::size_t>(row)];
    const Index turns = forecasts_.now->plan.turns;
    const Index turn = indexOf(std::round(std::clamp(at.x(), 0.0, 1.0) * turns));
    const Series::Point& point = series.points[turn];
    const Chart chart = Chart::of(series, forecasts_.before ? forecasts_.before->find(series) : nullptr);
    const bool isAbove = at.y() >= chart.axis.shareOf(chart.middle[turn]);
    QStringList lines = {tr("Turn %1: %2").arg(QString::number(turn), middleText(series, point))};
    if (series.type.is(Type::Base::Bool)) {
        const bool isSet = (isAbove ? point.highest : point.lowest) != 0;
        lines.append(isSet ? tr("Click to replay a run in which it is set")
                           : tr("Click to replay a run in which it is not set"));
    } else {
        lines.append(
            tr("9 runs in 10 lie from %1 to %2").arg(valueText(series, point.p5), valueText(series, point.p95)));
        lines.append(isAbove ? tr("Click to replay the highest, %1").arg(valueText(series, point.highest))
                             : tr("Click to replay the lowest, %1").arg(valueText(series, point.lowest)));
    }
    return {lines.join('\n'), 1.0 * turn / turns,
            ForecastController::runOf(Witness{isAbove ? point.highestSeed : point.lowestSeed, turn})};
}

} // namespace befall
