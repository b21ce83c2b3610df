#include "model/editor/forecast/forecast_charts.h"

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
    if (!earlier) return {};
    if (const auto most = commonestOf(series, sizeOf(series.points) - 1, 1); !most.empty()) {
        double before = 0;
        for (const auto& [category, share] : commonestOf(*earlier, sizeOf(earlier->points) - 1, noIndex))
            before += category->oldestId() == most[0].first->oldestId() ? share : 0;
        return ForecastWording::change(100 * most[0].second, 100 * before, 100 * Share::marginAt(most[0].second, runs));
    }
    const Series::Point& now = series.points.back();
    const Series::Point& before = earlier->points.back();
    if (series.type.is(Type::Base::Bool))
        return ForecastWording::change(100 * now.mean, 100 * before.mean, 100 * Share::marginAt(now.mean, runs));
    const double noise = (now.p95 - now.p5) / std::sqrt(runs);
    return std::abs(now.mean - before.mean) > noise ? ForecastWording::change(now.p50, before.p50, noise) : QString();
}

} // namespace

QString ForecastCharts::categoryLabel(const Named* category) const {
    if (!category || category->id == "(other)") return tr("Others");
    return category->id == "(none)" ? tr("None") : Wording::label(schema(), *category);
}

QString ForecastCharts::middleText(const Series& series, Index turn, std::size_t mostShares) const {
    QStringList shares;
    for (const auto& [category, share] : commonestOf(series, turn, mostShares))
        shares.append(categoryLabel(category) + ' ' + ForecastWording::percent(share));
    if (!shares.isEmpty()) return shares.join(", ");
    const Series::Point& point = series.points[turn];
    if (!series.type.is(Type::Base::Bool)) return tr("median %1").arg(ForecastWording::number(point.p50));
    return (series.isWatch ? tr("holds in %1 of runs") : tr("set in %1 of runs"))
        .arg(ForecastWording::percent(point.mean));
}

Chart ForecastCharts::chartOf(const Series& series) const {
    return Chart::of(series, forecasts_.before ? forecasts_.before->find(series) : nullptr, beside_);
}

Figure ForecastCharts::figureOf(const Series& series) const {
    const Forecast& forecast = *forecasts_.now;
    const Chart chart = chartOf(series);
    const auto line = [&](const Chart::Line& values) { return pointsOf(values, chart.axis); };
    const auto band = [&](const auto& edges) {
        QPolygonF outline = line(edges[0]);
        std::ranges::reverse(outline);
        return QPolygonF(outline + line(edges[1]));
    };
    Figure figure{
        .line = line(chart.middle), .dashed = line(chart.before), .bands = {band(chart.wide), band(chart.narrow)}};
    const bool isInPercent = series.type.is(Type::Base::Bool) || !chart.layers.empty();
    for (const double mark : chart.axis.marks)
        figure.rows.append({chart.axis.shareOf(mark), ForecastWording::number(mark) + (isInPercent ? "%" : "")});
    for (const Index turn : std::set<Index>{0, forecast.plan.turns / 2, forecast.plan.turns})
        figure.columns.append({1.0 * turn / forecast.plan.turns,
                               qs(numberText(forecastController().showsTurns() ? turn : dateOf(forecast, turn)))});
    QString& first = figure.columns.front().text;
    first = (forecastController().showsTurns() || !schema().seasons ? tr("turn %1") : tr("year %1")).arg(first);
    for (const Chart::Line& other : chart.others) figure.others.append(line(other));
    for (const auto& [category, edges] : chart.layers) {
        const QPolygonF bottom = line(edges[0]);
        const QPolygonF top = line(edges[1]);
        QLineF thickest;
        // Not at the very ends, where the name would stand over the slope beside it.
        for (qsizetype turn = top.size() / 8; turn < top.size() - (top.size() / 8); ++turn)
            if (const QLineF across(bottom[turn], top[turn]); across.dy() >= thickest.dy()) thickest = across;
        figure.areas.append({band(edges), categoryLabel(category), thickest});
    }
    return figure;
}

QString ForecastCharts::watchTitle(const std::string& formula) const {
    const std::vector<std::string> parts = split(formula, '.');
    for (const Scenario::Entity& entity :
         compiled().rules->scenarioOrDefault(forecastController().setup().scenario).entities) {
        const Table<Variable>& fields = schema().kinds[entity.kind].fields;
        if (const auto field = parts.size() == 2 && parts[0] == entity.id ? fields.find(parts[1]) : std::nullopt)
            return Wording::fromId(entity.id) + " › " + Wording::label(schema(), fields[*field]);
    }
    return qs(Wording::codeWords(document()).formula(formula));
}

QString ForecastCharts::titleOf(const Series& series) const {
    if (series.isWatch) return watchTitle(series.id());
    const auto slot = series.countsKind ? std::nullopt : schema().variables.find(series.named->id);
    const Schema& played = forecasts_.now->plan.rules->schema();
    QString label = slot ? Wording::label(schema(), schema().variables[*slot]) : Wording::label(played, *series.named);
    if (series.key) label += " › " + Wording::label(played, *series.key);
    return series.countsKind ? tr("%1, how many").arg(label) : label;
}

ChartRow ForecastCharts::rowOf(const Series& series) const {
    const Forecast& forecast = *forecasts_.now;
    const auto slot = series.countsKind ? std::nullopt : schema().variables.find(series.named->id);
    const QString icon = series.countsKind ? "users" : "sigma";
    return {.title = titleOf(series),
            .id = qs(series.id()),
            .change = changeOf(series, forecasts_.before ? forecasts_.before->find(series) : nullptr, forecast.runs),
            .shade = beside_.empty() ? static_cast<int>(&series - forecast.series.data()) : 0,
            .icon = slot ? Wording::iconOf(project(), schema().variables[*slot]) : icon,
            .note = tr("%1 at the end").arg(middleText(series, forecast.plan.turns)),
            .figure = figureOf(series),
            .isWatch = series.isWatch && forecastController().watches().contains(qs(series.id()))};
}

void ForecastCharts::refresh() {
    forecasts_ = forecastController().shown();
    beside_.assign(beside().begin(), beside().end());
    if (shownFor_ != project().root) everCharted_.clear();
    shownFor_ = project().root;
    charted_.clear();
    const auto isAdded = [&](const Series* series) {
        return series->isWatch && forecastController().watches().contains(qs(series->id()));
    };
    for (const Series& series : now() ? std::span(now()->series) : std::span<const Series>()) {
        const auto variesIn = [&](const Forecast* other) {
            const Series* theirs = other && !series.isWatch ? other->find(series) : nullptr;
            return theirs && theirs->varies();
        };
        const auto variesFor = [&](const PlayerForecast& player) { return variesIn(player.forecast.get()); };
        // One that has stopped changing stays, or all after it would move.
        const QString id = qs(series.id());
        if (!everCharted_.contains(id) &&
            (series.varies() || variesIn(before()) || std::ranges::any_of(beside_, variesFor)))
            everCharted_.insert(id);
        if (isAdded(&series) || everCharted_.contains(id)) charted_.push_back(&series);
    }
    std::ranges::stable_partition(charted_, isAdded);
    QStringList keys;
    for (const Series* series : charted_) keys.append(qs(series->id()));
    QList<ChartRow> broken;
    for (const QString& formula : forecastController().watches())
        if (const auto watch = Watch::read(formula.toStdString(), schema(),
                                           compiled().rules->scenarioOrDefault(forecastController().setup().scenario));
            !watch)
            broken.append({.title = formula,
                           .id = formula,
                           .icon = "sigma",
                           .isWatch = true,
                           .trouble = Wording::notice(watch.error())});
    for (const ChartRow& row : broken) keys.append(row.id);
    rows()->refill(keys, [this, broken](int row) {
        return row < std::ssize(charted_) ? rowOf(*charted_[static_cast<std::size_t>(row)])
                                          : broken.value(row - std::ssize(charted_));
    });
    Q_EMIT changed();
}

QVariantList ForecastCharts::watchable(const QString& words) const {
    constexpr qsizetype mostOptions = 100;
    QVariantList options;
    const auto offer = [&](const std::string& formula, const Type& type, const QString& icon) {
        if (options.size() >= mostOptions || type.is(Type::Base::Text) || type.is(Type::Base::Set)) return;
        if (const QString title = watchTitle(formula); holdsWords(title + ' ' + qs(formula), words))
            options.append(option(qs(formula), title, {}, icon));
    };
    for (const Formula& formula : schema().formulas)
        if (formula.value && formula.params.empty()) offer(formula.id, formula.value->expr.type, "sigma");
    constexpr std::size_t mostEntities = 200;
    const auto& entities = compiled().rules->scenarioOrDefault(forecastController().setup().scenario).entities;
    for (const Scenario::Entity& entity : std::span(entities).first(std::min(entities.size(), mostEntities)))
        for (const Variable& field : schema().kinds[entity.kind].fields)
            if (!field.keys) offer(entity.id + '.' + field.id, field.type, "user");
    return options;
}

ChartReading ForecastCharts::probe(int row, QPointF at) const {
    if (row < 0 || row >= std::ssize(charted_)) return {};
    const Series& series = *charted_[static_cast<std::size_t>(row)];
    const Index turns = forecasts_.now->plan.turns;
    const Index turn = indexOf(std::round(std::clamp(at.x(), 0.0, 1.0) * turns));
    const Series::Point& point = series.points[turn];
    const Chart chart = chartOf(series);
    const bool isAbove = at.y() >= (chart.layers.empty() ? chart.axis.shareOf(chart.middle[turn]) : 0.5);
    const Value extreme = isAbove ? point.highest : point.lowest;
    QStringList lines = {tr("Turn %1: %2").arg(QString::number(turn), middleText(series, turn, 3))};
    for (const auto& [name, forecast] : beside_)
        if (const Series* theirs = forecast ? forecast->find(series) : nullptr; theirs && turn < theirs->points.size())
            lines.append(qs(name) + ": " + middleText(*theirs, turn, 2));
    if (!series.categories.empty()) {
        lines.append(tr("Click to replay a run with %1").arg(categoryLabel(&series.categories[indexOf(extreme)])));
    } else if (series.type.is(Type::Base::Bool)) {
        lines.append(extreme != 0 ? tr("Click to replay a run in which it is set")
                                  : tr("Click to replay a run in which it is not set"));
    } else {
        lines.append(tr("9 runs in 10 lie from %1 to %2")
                         .arg(ForecastWording::number(point.p5), ForecastWording::number(point.p95)));
        lines.append((isAbove ? tr("Click to replay the highest, %1") : tr("Click to replay the lowest, %1"))
                         .arg(ForecastWording::number(extreme)));
    }
    return {lines.join('\n'), 1.0 * turn / turns,
            ForecastController::runOf(Witness{isAbove ? point.highestSeed : point.lowestSeed, turn})};
}

} // namespace befall
