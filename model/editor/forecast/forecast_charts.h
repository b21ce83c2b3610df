#pragma once

#include "model/balance/chart.h"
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
    BEFALL_PROPERTY(bool, isWatch) ///< the user added it
    BEFALL_PROPERTY(QString, trouble)
};

struct ChartReading {
    BEFALL_ROW(ChartReading, chartReading)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(qreal, at)
    BEFALL_PROPERTY(befall::RunLink, run)
};

/// A chart for each watch, for each variable that changes, and for the number of each kind of entity.
class ForecastCharts : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT

public:
    /// What lies at a point of a row's chart, given as shares of its width and from its bottom.
    /// Above the median the run is the highest, and below it the lowest.
    Q_INVOKABLE [[nodiscard]] befall::ChartReading probe(int row, QPointF at) const;
    /// What else could have a chart, as options: the fields of the scenario's entities, and the named formulas.
    Q_INVOKABLE [[nodiscard]] QVariantList watchable(const QString& words) const;

protected:
    void refresh() override;

private:
    [[nodiscard]] ChartRow rowOf(const Series& series) const;
    [[nodiscard]] Figure figureOf(const Series& series) const;
    [[nodiscard]] Chart chartOf(const Series& series) const;
    [[nodiscard]] QString titleOf(const Series& series) const;
    [[nodiscard]] QString watchTitle(const std::string& formula) const;
    [[nodiscard]] QString categoryLabel(const Named* category) const;
    [[nodiscard]] QString middleText(const Series& series, Index turn, std::size_t mostShares = 1) const;

    Comparison forecasts_;
    QString shownFor_; ///< the project's folder
    QSet<QString> everCharted_;
    std::vector<PlayerForecast> beside_;
    std::vector<const Series*> charted_; ///< the rows after these are of watches that cannot be read
};

} // namespace befall
