#pragma once

#include "model/editor/forecast/forecast_view.h"

namespace befall {

/// How the runs came out. Its rows are the scenario's balance tests, also those that cannot be judged yet.
class Verdicts : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    /// Both hold title, shareText, margin and run.
    Q_PROPERTY(QVariantList endings MEMBER endings_ NOTIFY changed)
    Q_PROPERTY(QVariantList faults MEMBER faults_ NOTIFY changed)

public:
    using ForecastView::ForecastView;

    /// Gives its address. A project without a scenario gets one.
    Q_INVOKABLE QString addTest();

protected:
    void refresh() override;

private:
    [[nodiscard]] Address testList() const;
    [[nodiscard]] QVariantMap testRow(const Address& test, const Verdict* verdict) const;

    QVariantList endings_;
    QVariantList faults_;
};

} // namespace befall
