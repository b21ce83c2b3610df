#pragma once

#include "model/editor/forecast/figure.h"
#include "model/editor/forecast/forecast_view.h"

namespace befall {

struct ChartRow {
    BEFALL_ROW(ChartRow, chartRow)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, id)
    BEFALL_PROPERTY(QString, change)
    BEFALL_PROPERTY(int, shade)
    BEFALL_PROPERTY(QString, icon)
    BEFALL_PROPERTY(QString, note)
    BEFALL_PROPERTY(befall::Figure, figure)
};

struct ChartReading {
    BEFALL_ROW(ChartReading, chartReading)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(qreal, at)
    BEFALL_PROPERTY(befall::RunLink, run)
};

/// A chart for each variable that changes, and for the number of each kind of entity.
class ForecastCharts : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT

public:
    /// What lies at a point of a row's chart, given as shares of its width and from its bottom.
    /// Above the median the run is the highest, and below it the lowest.
    Q_INVOKABLE [[nodiscard]] befall::ChartReading probe(int row, QPointF at) const;

protected:
    void refresh() override;

private:
    [[nodiscard]] ChartRow rowOf(const Series& series) const;
    [[nodiscard]] QString valueText(const Series& series, Value value) const;
    [[nodiscard]] QString middleText(const Series& series, const Series::Point& point) const;

    Comparison forecasts_;
    std::vector<const Series*> charted_;
};

} // namespace befall
