#pragma once

#include "model/balance/sweep.h"
#include "model/editor/forecast/forecast_view.h"

namespace befall {

/// Tries one number of an event over a range, and shows a metric against it.
class Sweeper : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    /// knob, knobLabel, metric, metricLabel, from, to, low and high; the last four as typed.
    Q_PROPERTY(QVariant form READ form NOTIFY changed)
    /// figure, isBusy, note, and advice: the button's text, if there is a value to apply.
    Q_PROPERTY(QVariant result READ result NOTIFY changed)

public:
    using ForecastView::ForecastView;

    /// Options. The selected event's come first.
    Q_INVOKABLE [[nodiscard]] QVariantList knobs(const QString& words) const;
    Q_INVOKABLE [[nodiscard]] QVariantList metrics(const QString& words) const;
    /// Sets a key of `form`.
    Q_INVOKABLE void set(const QString& key, const QString& value);
    Q_INVOKABLE void apply();
    [[nodiscard]] QVariant form() const;
    [[nodiscard]] QVariant result() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] std::optional<Knob> chosenKnob() const;
    [[nodiscard]] std::optional<Sweep> wanted() const;
    [[nodiscard]] QString labelOf(const Knob& knob) const;
    void aimAtMetric();
    void start();

    QMap<QString, QString> form_;
    QString basis_;        ///< the form and the setup that the curve is of
    std::string scenario_; ///< whose test the metric may be
    std::weak_ptr<const Compiled> swept_;
    std::optional<Sweep> sweep_;
    Sweep::Curve curve_;
    Worker worker_;
};

} // namespace befall
