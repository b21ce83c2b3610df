#include "model/editor/forecast/sweeper.h"

#include "model/balance/chart.h"
#include "model/editor/forecast/forecast_wording.h"
#include "runtime/base/names.h"

#include <QPointF>

namespace befall {
namespace {

std::optional<double> typedNumber(QString typed) {
    bool isNumber = false;
    const double number = typed.replace(',', '.').replace("−", "-").toDouble(&isNumber);
    return isNumber && std::abs(number) <= limits::number ? std::optional(number) : std::nullopt;
}

QVariantList marksOf(const Axis& axis) {
    QVariantList marks;
    for (const double mark : axis.marks)
        marks.append(QVariantMap{{"at", axis.shareOf(mark)}, {"text", ForecastWording::number(mark)}});
    return marks;
}

QVariantMap figureOf(const Sweep& sweep, const Sweep::Curve& curve, const QString& presentText) {
    std::vector<double> bounds;
    if (sweep.target)
        for (const double bound : {sweep.target->low, sweep.target->high})
            if (std::abs(bound) < limits::number) bounds.push_back(bound);
    std::vector<double> all = bounds;
    for (const auto& point : curve) all.push_back(point.second);
    const Axis up = Axis::over(std::ranges::min(all), std::ranges::max(all));
    const auto [first, last] = std::minmax(sweep.from, sweep.to);
    const Axis across{first, last, {first, last}};
    QList<QPointF> line;
    QVariantList dots;
    const std::optional<double> advice = sweep.advice(curve);
    for (const auto& [value, measured] : curve) {
        line.append({across.shareOf(value), up.shareOf(measured)});
        const bool isPresent = value == sweep.knob.value;
        if (isPresent || value == advice)
            dots.append(
                QVariantMap{{"at", line.back()}, {"text", isPresent ? presentText : ""}, {"isGoal", value == advice}});
    }
    QVariantList goals;
    for (const double bound : bounds) goals.append(up.shareOf(bound));
    return {{"line", QVariant::fromValue(line)},
            {"rows", marksOf(up)},
            {"columns", marksOf(across)},
            {"goals", goals},
            {"dots", dots}};
}

} // namespace

std::optional<Knob> Sweeper::chosenKnob() const {
    const std::string key = form_["knob"].toStdString();
    for (Knob& knob : knobsIn(project(), key.substr(0, key.find('|'))))
        if (knob.key() == key) return std::move(knob);
    return std::nullopt;
}

std::optional<Sweep> Sweeper::wanted() const {
    const auto knob = chosenKnob();
    const auto from = typedNumber(form_["from"]);
    const auto to = typedNumber(form_["to"]);
    if (!knob || !from || !to || from == to || form_["metric"].isEmpty()) return std::nullopt;
    Sweep sweep{*knob, *from, *to, form_["metric"].toStdString(), std::nullopt, outlook().setup()};
    const auto low = typedNumber(form_["low"]);
    const auto high = typedNumber(form_["high"]);
    if (low || high) sweep.target = {low.value_or(-limits::number), high.value_or(limits::number)};
    return sweep;
}

void Sweeper::aimAtMetric() {
    const QString metric = form_["metric"];
    const Verdict* verdict =
        now() && metric.startsWith("test:") ? now()->verdictAt(metric.section(':', 1).toUInt()) : nullptr;
    form_["low"] = verdict && verdict->test->atLeast > 0 ? qs(numberText(verdict->test->atLeast)) : "";
    form_["high"] = verdict && verdict->test->atMost < 100 ? qs(numberText(verdict->test->atMost)) : "";
    for (const QVariant& one : metrics({}))
        if (one.toMap()["value"] == metric) form_["metricLabel"] = one.toMap()["label"].toString();
}

void Sweeper::set(const QString& key, const QString& value) {
    form_[key] = value;
    if (key == "metric") {
        form_["metricLabel"] = value.section(':', 1);
        aimAtMetric();
    }
    if (const auto knob = key == "knob" ? chosenKnob() : std::nullopt) {
        constexpr double leastReach = 10;
        form_["from"] = qs(numberText(std::min(0.0, 2 * knob->value)));
        form_["to"] = qs(numberText(
            knob->isPercent() ? 100
                              : std::max(knob->value == std::floor(knob->value) ? leastReach : 1, 2 * knob->value)));
        if (const QVariantList all = form_["metric"].isEmpty() ? metrics({}) : QVariantList(); !all.isEmpty()) {
            const auto failing = std::ranges::find(now()->verdicts, false, &Verdict::holds);
            form_["metric"] = failing == now()->verdicts.end() ? all.front().toMap()["value"].toString()
                                                               : "test:" + QString::number(failing->test->position);
            aimAtMetric();
        }
    }
    refresh();
}

void Sweeper::refresh() {
    const Setup setup = outlook().setup();
    if (std::exchange(scenario_, setup.scenario) != setup.scenario && form_["metric"].startsWith("test:"))
        for (const char* key : {"metric", "metricLabel", "low", "high"}) form_[key].clear();
    const QString basis = (form_.values() + QStringList{qs(setup.scenario), qs(setup.player),
                                                        QString::number(setup.turns), QString::number(setup.runs)})
                              .join('\n');
    const auto present = document().snapshot().compiled;
    if (!document().isCompiling() && (basis != basis_ || swept_.lock() != present)) {
        if (std::exchange(basis_, basis) != basis) curve_.clear();
        swept_ = present;
        start();
    }
    Q_EMIT changed();
}

void Sweeper::start() {
    worker_.cancel();
    sweep_ = wanted();
    if (!sweep_) return;
    worker_.start([this, sweep = *sweep_, snapshot = document().snapshot()](const std::atomic<bool>& cancelled) {
        const auto delivery = [&](Sweep::Curve curve) -> Worker::Delivery {
            return [this, curve = std::move(curve)] {
                // The curve of before the edit stays until the new one is as wide, so that it does not blink.
                if (!worker_.isBusy() || curve_.empty() ||
                    (!curve.empty() && curve.rbegin()->first >= curve_.rbegin()->first))
                    curve_ = curve;
                Q_EMIT changed();
            };
        };
        try {
            return delivery(sweep.run(*snapshot.project, *snapshot.compiled, cancelled,
                                      [&](const Sweep::Curve& curve) { worker_.post(delivery(curve)); }));
        } catch (const std::exception&) {
            return delivery({}); // the forecast itself says why
        }
    });
}

QVariant Sweeper::form() const {
    const auto knob = chosenKnob();
    QVariantMap fields = {{"knobLabel", knob ? labelOf(*knob) : ""}};
    for (const char* key : {"knob", "metric", "metricLabel", "from", "to", "low", "high"}) fields[key] = form_[key];
    return fields;
}

QVariant Sweeper::result() const {
    const bool hasCurve = sweep_ && !curve_.empty();
    QVariantMap shown = {{"isBusy", worker_.isBusy()}, {"figure", QVariantMap()}, {"advice", ""}, {"note", ""}};
    if (!sweep_) {
        shown["note"] = chosenKnob() ? tr("Give two different numbers to go from and to.")
                                     : tr("Pick any number of any event, to see what changing it would do.");
        if (chosenKnob() && form_["metric"].isEmpty()) shown["note"] = tr("Pick what to measure.");
        return shown;
    }
    if (hasCurve)
        shown["figure"] = figureOf(*sweep_, curve_, tr("now %1").arg(ForecastWording::number(sweep_->knob.value)));
    if (worker_.isBusy()) return shown;
    const std::optional<double> advice = sweep_->advice(curve_);
    if (!hasCurve)
        shown["note"] = tr("No value of this range gives a forecast.");
    else if (!sweep_->target)
        shown["note"] = tr("Say what is wanted, to get the value that meets it.");
    else if (!advice)
        shown["note"] = tr("No value of this range meets what is wanted.");
    else if (*advice == sweep_->knob.value)
        shown["note"] = tr("The present value meets what is wanted.");
    else
        shown["advice"] = tr("Set it to %1").arg(qs(numberText(*advice)));
    return shown;
}

void Sweeper::apply() {
    const auto knob = chosenKnob();
    const auto advice = sweep_ ? sweep_->advice(curve_) : std::nullopt;
    if (!knob || !advice) return;
    document().apply(tr("Apply the sweep"), {}, [&](Document::Draft& draft) { knob->turn(draft.project, *advice); });
}

} // namespace befall
