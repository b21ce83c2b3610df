#pragma once

#include "model/editor/forecast/forecast_view.h"

namespace befall {

/// A chart for each variable that changes, and for the number of each kind of entity.
class ForecastCharts : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT

public:
    using ForecastView::ForecastView;

    /// What lies at a point of a row's chart, given as shares of its width and from its bottom: text and run.
    /// Above the median the run is the highest, and below it the lowest.
    Q_INVOKABLE [[nodiscard]] QVariantMap probe(int row, QPointF at) const;

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantMap rowOf(const Series& series) const;
    [[nodiscard]] QString valueText(const Series& series, Value value) const;
    [[nodiscard]] QString middleText(const Series& series, const Series::Point& point) const;

    Comparison forecasts_;
    std::vector<const Series*> charted_;
};

} // namespace befall
