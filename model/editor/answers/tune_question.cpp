#include "model/editor/answers/tune_question.h"

#include "model/answers/sections.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/document/wording.h"
#include "model/editor/forecast/knob_words.h"
#include "runtime/base/names.h"

namespace befall {

std::vector<NamedKnob> TuneQuestion::allNumbers() const {
    document().catchUp();
    return tunableNumbers(project(), compiled(), compiled().rules->scenarioOrDefault(setup().scenario));
}

QVariantList TuneQuestion::numbers(const QString& words) const {
    constexpr qsizetype mostOptions = 200;
    QVariantList options;
    for (const NamedKnob& number : allNumbers()) {
        if (options.size() >= mostOptions) break;
        if (const QString label = numberLabel(document(), number);
            holdsWords(label, words) && !rows_.keys().contains(qs(number.name)))
            options.append(option(qs(number.name), label));
    }
    return options;
}

void TuneQuestion::dropResult() {
    tuning_ = {};
    section_ = nullptr;
    tests_.clear();
    summary_.clear();
    for (DialRow& dial : dials_) dial.change = dial.influence = QString();
    rows_.assign(dials_);
    cancel();
}

// A label holds its number, which an edit or an undo may have changed.
void TuneQuestion::refresh() {
    if (!dials_.isEmpty() && document().focus().screen == "forecast" && !document().isCompiling() &&
        assignIfChanged(labelled_, document().snapshot().project)) {
        for (const NamedKnob& number :
             tunableNumbers(project(), compiled(), compiled().rules->scenarioOrDefault(setup().scenario)))
            if (const auto dial = std::ranges::find(dials_, qs(number.name), &DialRow::key); dial != dials_.end())
                dial->label = numberLabel(document(), number);
        rows_.assign(dials_);
    }
    Question::refresh();
}

void TuneQuestion::forget() {
    dials_.clear();
    dropResult();
    Question::forget();
}

void TuneQuestion::add(const QString& name) {
    for (const NamedKnob& number : allNumbers()) {
        if (qs(number.name) != name) continue;
        const double far = number.knob.value == 0 ? 10 : 2 * number.knob.value;
        dials_.append({name, numberLabel(document(), number), qs(numberText(std::min(0.0, far))),
                       qs(numberText(number.knob.isPercent() ? 100 : std::max(0.0, far)))});
    }
    dropResult();
}

void TuneQuestion::remove(int row) {
    if (row >= 0 && row < dials_.size()) dials_.removeAt(row);
    dropResult();
}

void TuneQuestion::setRange(int row, const QString& low, const QString& high) {
    if (row >= 0 && row < dials_.size()) std::tie(dials_[row].low, dials_[row].high) = std::pair(low, high);
    dropResult();
}

void TuneQuestion::tune() {
    dropResult();
    const std::vector<NamedKnob> all = allNumbers();
    Tuner tuner{{},
                [wanted = setup()](const auto& rules) { return wanted.planFor(rules).value_or(Plan{rules, {}, {}}); }};
    for (const DialRow& dial : dials_) {
        const auto number = std::ranges::find(all, dial.key.toStdString(), &NamedKnob::name);
        const std::optional<double> low = typedNumber(dial.low);
        const std::optional<double> high = typedNumber(dial.high);
        if (number == all.end() || !low || !high) {
            summary_ = (number == all.end() ? tr("%1 is no longer in the project.")
                                            : tr("%1 needs two numbers for its range."))
                           .arg(dial.label);
            Q_EMIT changed();
            return;
        }
        tuner.dials.push_back({*number, std::min(*low, *high), std::max(*low, *high)});
    }
    ask([this, tuner, now = document().snapshot()](const Plan& /*plan*/, const Crew& crew) {
        return [this, tuner, tuning = tuner.run(*now.project, *now.compiled, crew)] { show(tuner, tuning); };
    });
}

void TuneQuestion::show(const Tuner& tuner, const Tuning& tuning) {
    tuner_ = tuner;
    tuning_ = tuning;
    section_ = std::make_shared<const ReportSection>(sectionOf(tuner, tuning, {*compiled().rules, true}));
    for (std::size_t i = 0; i < tuner.dials.size(); ++i) {
        DialRow& dial = dials_[static_cast<qsizetype>(i)];
        const double present = tuner.dials[i].number.knob.value;
        dial.label = numberLabel(document(), tuner.dials[i].number);
        dial.change =
            present == tuning.values[i] ? tr("stays") : qs(numberText(present) + " → " + numberText(tuning.values[i]));
        const auto shareOf = [&own = tuner.dials[i]](double value) {
            return own.high > own.low ? std::clamp((value - own.low) / (own.high - own.low), 0.0, 1.0) : 0.5;
        };
        dial.presentAt = shareOf(present);
        dial.tunedAt = shareOf(tuning.values[i]);
        dial.influence = tr("moves a test by up to %1").arg(ForecastWording::percent(tuning.influence[i] / 100));
    }
    rows_.assign(dials_);
    QList<TunedTest> tests;
    for (const Tuning::Test& test : tuning.tests)
        tests.append(
            {QString::number(tests.size()),
             tr("%1 at turn %2").arg(ForecastWording::condition(document(), test.that), QString::number(test.at)),
             ForecastWording::percent(test.before / 100) + " → " + ForecastWording::percent(test.percent / 100),
             test.shortfall() == 0});
    tests_.assign(tests);
    summary_ = (tuning.isMet ? tr("All balance tests pass, in %L1 new runs.")
                             : tr("No values pass all the tests. These come nearest, in %L1 new runs."))
                   .arg(tuning.runsChecked);
    for (const auto& [one, other] : tuning.conflicts)
        summary_ +=
            ' ' + tr("“%1” pulls against “%2”.")
                      .arg(tests[static_cast<qsizetype>(one)].label, tests[static_cast<qsizetype>(other)].label);
}

int TuneQuestion::changeCount() const {
    int count = 0;
    for (std::size_t i = 0; tuning_.isMet && !isStale() && i < tuner_.dials.size(); ++i)
        count += tuner_.dials[i].number.knob.value == tuning_.values[i] ? 0 : 1;
    return count;
}

void TuneQuestion::apply() {
    if (changeCount() == 0) return;
    document().apply(tr("Tune"), {}, [&](Document::Draft& draft) { tuner_.apply(draft.project, tuning_.values); });
    dropResult();
}

} // namespace befall
