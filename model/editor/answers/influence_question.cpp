#include "model/editor/answers/influence_question.h"

#include "model/answers/sections.h"
#include "model/editor/document/forecast_wording.h"
#include "model/editor/forecast/knob_words.h"
#include "runtime/base/names.h"

namespace befall {

void InfluenceQuestion::rank(const QString& formula) {
    static constexpr Index runsForEach = 250;
    document().catchUp();
    ask([this, source = formula.toStdString(), wanted = setup(), now = document().snapshot()](const Plan& plan,
                                                                                              const Crew& crew) {
        const Tuner tuner{{},
                          [&](const auto& rules) { return wanted.planFor(rules).value_or(Plan{rules, {}, {}}); },
                          std::min(wanted.runs, runsForEach)};
        return [this, plan, source, ranked = rankNumbers(*now.project, *now.compiled, tuner, source, crew)] {
            section_ = std::make_shared<const ReportSection>(sectionOf(ranked, source, {*plan.rules, true}));
            QList<InfluenceRow> rows;
            for (const auto& [dial, change] : ranked) {
                const Estimate shown = change.rounded();
                rows.append({qs(dial.number.name), addressText(dial.number.knob.address),
                             numberLabel(document(), dial.number),
                             qs(numberText(dial.low) + " → " + numberText(dial.high)),
                             change.mean / std::abs(ranked[0].change.mean),
                             (shown.mean > 0 ? "+" : "") + ForecastWording::number(shown.mean) + " ± " +
                                 ForecastWording::number(shown.margin)});
            }
            rows_.assign(rows);
            summary_ = tr("Numbers that clearly change it: %1").arg(ranked.size());
        };
    });
}

} // namespace befall
