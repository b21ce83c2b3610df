#pragma once

#include "model/editor/forecast/forecast_view.h"

#include <QSet>

namespace befall {

/// Every event with how often it happens, the rarest first, and under it its choices and outcomes.
class ForecastTable : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString filter MEMBER filter_ WRITE setFilter NOTIFY changed)

public:
    /// Shows or hides an event's choices and outcomes.
    Q_INVOKABLE void toggle(const QString& path);
    /// Shows the branches of the event whose choice or outcome is selected.
    Q_INVOKABLE void openToSelected();
    /// Selects the row so many away from the selected one.
    Q_INVOKABLE void step(int by, int modifiers = 0);
    Q_INVOKABLE [[nodiscard]] int selectedRow() const;
    void setFilter(const QString& filter) { setInput(filter_, filter); }

protected:
    void refresh() override;

private:
    QString filter_;
    QSet<QString> opened_;
};

} // namespace befall
