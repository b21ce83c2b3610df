#pragma once

#include "model/editor/forecast/forecast_view.h"

namespace befall {

/// The forecast of one card. Its rows are the funnel through its gates.
class NodeForecast : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// As faceOf and lookOf, with story and stoppedRun.
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)
    /// See CauseFinder.
    Q_PROPERTY(QVariantList causes READ causes NOTIFY changed)

public:
    using ForecastView::ForecastView;
    [[nodiscard]] QString address() const { return address_; }
    void setAddress(const QString& address) { setInput(address_, address); }
    [[nodiscard]] QVariant facts() const;
    [[nodiscard]] QVariantList causes() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] QString knownReason() const;
    [[nodiscard]] QString storyOf(const Frequency& own) const;

    QString address_;
    QVariantMap facts_;
};

} // namespace befall
