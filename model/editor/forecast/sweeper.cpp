#include "model/editor/forecast/sweeper.h"

#include "model/balance/chart.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "model/editor/forecast/knob_words.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

constexpr qsizetype mostSweepOptions = 200;

QList<Figure::Mark> marksOf(const Axis& axis) {
    QList<Figure::Mark> marks;
    for (const double mark : axis.marks)
        marks.append({.at = axis.shareOf(mark), .text = ForecastWording::number(mark)});
    return marks;
}

Figure figureOf(const Sweep& sweep, const Sweep::Curve& curve, const QString& presentText) {
    std::vector<double> bounds;
    if (sweep.target)
        for (const double bound : {sweep.target->low, sweep.target->high})
            if (std::abs(bound) < limits::number) bounds.push_back(bound);
    std::vector<double> all = bounds;
    for (const auto& point : curve) all.push_back(point.second);
    const Axis up = Axis::over(std::ranges::min(all), std::ranges::max(all));
    const auto [first, last] = std::minmax(sweep.from, sweep.to);
    const Axis across{first, last, {first, last}};
    Figure figure{.rows = marksOf(up), .columns = marksOf(across)};
    const std::optional<double> advice = sweep.advice(curve);
    for (const auto& [value, measured] : curve) {
        figure.line.append({across.shareOf(value), up.shareOf(measured)});
        const bool isPresent = value == sweep.knob.value;
        if (isPresent || value == advice)
            figure.dots.append({figure.line.back(), isPresent ? presentText : "", value == advice});
    }
    for (const double bound : bounds) figure.goals.append(up.shareOf(bound));
    return figure;
}

} // namespace

QVariantList Sweeper::knobs(const QString& words) const {
    QVariantList options;
    std::vector<std::string> files = compiled().eventFiles;
    std::ranges::stable_partition(files, [&](const std::string& file) { return file == document().focus().node.file; });
    for (const std::string& file : files) {
        if (options.size() >= mostSweepOptions) break;
        for (const Knob& knob : knobsIn(project(), file))
            if (const QString label = knobLabel(document(), knob); holdsWords(label, words))
                options.append(option(qs(knob.key()), label));
    }
    return options;
}

QVariantList Sweeper::metrics(const QString& words) const {
    QVariantList options;
    if (!now()) return options;
    const auto add = [&](const QString& value, const QString& label, const QString& detail = {}) {
        if (holdsWords(label + ' ' + detail, words)) options.append(option(value, label, detail));
    };
    for (const Verdict& verdict : now()->verdicts)
        add("test:" + QString::number(verdict.test->position), ForecastWording::test(document(), verdict),
            tr("balance test"));
    const auto addNode = [&](const Frequency& own) {
        const QString place = Wording::place(document(), document().addressOf(own.node->path));
        add("share:" + qs(own.node->path), tr("Players who see “%1”, %").arg(place));
        add("times:" + qs(own.node->path), tr("“%1”, times a run").arg(place));
    };
    const Frequency* selected = forecastController().frequencyOf(document().focus().node);
    if (selected) addNode(*selected);
    for (const Series& series : now()->series)
        if (series.type.isNumeric())
            add("median:" + qs(series.id()),
                tr("%1, median at the end")
                    .arg(Wording::label(now()->plan.rules->schema(), *series.named) +
                         (series.key ? " › " + Wording::label(now()->plan.rules->schema(), *series.key) : "")));
    for (const Frequency& own : now()->paths)
        if (own.node && &own != selected && options.size() < mostSweepOptions) addNode(own);
    return options;
}

std::optional<Knob> Sweeper::chosenKnob() const {
    const std::string key = form_.knob.toStdString();
    for (Knob& knob : knobsIn(project(), key.substr(0, key.find('|'))))
        if (knob.key() == key) return std::move(knob);
    return std::nullopt;
}

std::optional<Sweep> Sweeper::wanted() const {
    const auto knob = chosenKnob();
    const auto from = typedNumber(form_.from);
    const auto to = typedNumber(form_.to);
    if (!knob || !from || !to || from == to || form_.metric.isEmpty()) return std::nullopt;
    Sweep sweep{*knob, *from, *to, form_.metric.toStdString(), std::nullopt, forecastController().setup()};
    const auto low = typedNumber(form_.low);
    const auto high = typedNumber(form_.high);
    if (low || high) sweep.target = {low.value_or(-limits::number), high.value_or(limits::number)};
    return sweep;
}

void Sweeper::aimAtMetric() {
    const QString metric = form_.metric;
    const Verdict* verdict =
        now() && metric.startsWith("test:") ? now()->verdictAt(metric.section(':', 1).toUInt()) : nullptr;
    form_.low = verdict && verdict->test->atLeast > 0 ? qs(numberText(verdict->test->atLeast)) : "";
    form_.high = verdict && verdict->test->atMost < 100 ? qs(numberText(verdict->test->atMost)) : "";
    for (const QVariant& one : metrics({}))
        if (one.toMap()["value"] == metric) form_.metricLabel = one.toMap()["label"].toString();
}

void Sweeper::set(const QString& key, const QString& value) {
    setByName(form_, key, value);
    if (key == "metric") {
        form_.metricLabel = value.section(':', 1);
        aimAtMetric();
    }
    if (const auto knob = key == "knob" ? chosenKnob() : std::nullopt) {
        constexpr double leastReach = 10;
        form_.from = qs(numberText(std::min(0.0, 2 * knob->value)));
        form_.to = qs(numberText(
            knob->isPercent() ? 100
                              : std::max(knob->value == std::floor(knob->value) ? leastReach : 1, 2 * knob->value)));
        if (const QVariantList all = form_.metric.isEmpty() ? metrics({}) : QVariantList(); !all.isEmpty()) {
            const auto failing = std::ranges::find(now()->verdicts, false, &Verdict::holds);
            form_.metric = failing == now()->verdicts.end() ? all.front().toMap()["value"].toString()
                                                            : "test:" + QString::number(failing->test->position);
            aimAtMetric();
        }
    }
    refresh();
}

void Sweeper::refresh() {
    const Setup setup = forecastController().setup();
    if (assignIfChanged(scenario_, setup.scenario) && form_.metric.startsWith("test:"))
        form_ = {.knob = form_.knob, .from = form_.from, .to = form_.to};
    const std::pair basis(form_, setup);
    const auto present = document().snapshot().compiled;
    if (!document().isCompiling() && (basis != basis_ || swept_.lock() != present)) {
        if (assignIfChanged(basis_, basis)) curve_.clear();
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

SweepForm Sweeper::form() const {
    SweepForm shown = form_;
    if (const auto knob = chosenKnob()) shown.knobLabel = knobLabel(document(), *knob);
    return shown;
}

SweepResult Sweeper::result() const {
    SweepResult shown{.isBusy = worker_.isBusy()};
    if (!sweep_) {
        shown.note = chosenKnob() ? tr("Give two different numbers to go from and to.")
                                  : tr("Pick any number of any event, to see what changing it would do.");
        if (chosenKnob() && form_.metric.isEmpty()) shown.note = tr("Pick what to measure.");
        return shown;
    }
    if (!curve_.empty())
        shown.figure = figureOf(*sweep_, curve_, tr("now %1").arg(ForecastWording::number(sweep_->knob.value)));
    if (worker_.isBusy()) return shown;
    const std::optional<double> advice = sweep_->advice(curve_);
    if (curve_.empty())
        shown.note = tr("No value of this range gives a forecast.");
    else if (!sweep_->target)
        shown.note = tr("Say what is wanted, to get the value that meets it.");
    else if (!advice)
        shown.note = tr("No value of this range meets what is wanted.");
    else if (*advice == sweep_->knob.value)
        shown.note = tr("The present value meets what is wanted.");
    else
        shown.advice = tr("Set it to %1").arg(qs(numberText(*advice)));
    return shown;
}

void Sweeper::apply() {
    const auto knob = chosenKnob();
    const auto advice = sweep_ ? sweep_->advice(curve_) : std::nullopt;
    if (!knob || !advice) return;
    document().apply(tr("Apply the sweep"), {}, [&](Document::Draft& draft) { knob->turn(draft.project, *advice); });
}

} // namespace befall
