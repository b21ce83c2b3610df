#pragma once

#include "model/editor/forecast/causes.h"
#include "model/editor/forecast/forecast_view.h"
#include "model/editor/forecast/frequency_face.h"

namespace befall {

struct GateRow {
    BEFALL_ROW(GateRow, gateRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(qreal, share)
    BEFALL_PROPERTY(QString, shareText)
    BEFALL_PROPERTY(befall::RunLink, run)
};

/// The forecast of one card. Its rows are the funnel through its gates.
class NodeForecast : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address MEMBER address_ WRITE setAddress NOTIFY changed)
    Q_PROPERTY(befall::FrequencyFace facts MEMBER facts_ NOTIFY changed)
    /// See CauseFinder.
    Q_PROPERTY(befall::CauseList causes READ causes NOTIFY changed)

public:
    void setAddress(const QString& address) { setInput(address_, address); }
    [[nodiscard]] CauseList causes() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] QString knownReason() const;
    [[nodiscard]] QString storyOf(const Frequency& own) const;

    QString address_;
    FrequencyFace facts_{{.tone = "plain"}};
};

} // namespace befall
