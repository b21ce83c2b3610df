#include "model/editor/forecast/forecast_report.h"

#include "model/balance/report.h"
#include "model/compile/export.h"
#include "model/editor/document/conversions.h"
#include "model/editor/document/wording.h"

namespace befall {

QString ForecastReport::write(const QString& path) const {
    const Comparison& shown = controller_.shown();
    if (!shown.now) return controller_.trouble();
    std::vector<PlayerForecast> players = {{beside_.labelOf(controller_.player()).toStdString(), shown.now}};
    std::ranges::copy_if(beside_.forecasts(), std::back_inserter(players),
                         [](const PlayerForecast& one) { return one.forecast != nullptr; });
    std::vector<ReportSection> sections;
    for (const auto& [question, answer] : answers)
        if (answer.section)
            sections.emplace_back(*answer.section).summary +=
                answer.isStale ? " The project or the settings have changed since this was asked." : "";
    const auto written = writeOutside(document_.project(), typedPath(document_.project(), path),
                                      htmlReport(players, shown.before.get(), sections));
    return written ? QString() : Wording::notice(written.error().message);
}

} // namespace befall
