#pragma once

#include "model/balance/sweep.h"
#include "model/editor/forecast/figure.h"
#include "model/editor/forecast/forecast_view.h"

namespace befall {

/// The numbers are as typed.
struct SweepForm {
    BEFALL_ROW(SweepForm, sweepForm)
    BEFALL_PROPERTY(QString, knob)
    BEFALL_PROPERTY(QString, knobLabel)
    BEFALL_PROPERTY(QString, metric)
    BEFALL_PROPERTY(QString, metricLabel)
    BEFALL_PROPERTY(QString, from)
    BEFALL_PROPERTY(QString, to)
    BEFALL_PROPERTY(QString, low)
    BEFALL_PROPERTY(QString, high)
};

struct SweepResult {
    BEFALL_ROW(SweepResult, sweepResult)
    BEFALL_PROPERTY(bool, isBusy)
    BEFALL_PROPERTY(befall::Figure, figure)
    BEFALL_PROPERTY(QString, note)
    BEFALL_PROPERTY(QString, advice) ///< the button's text, if there is a value to apply
};

/// Tries one number of an event over a range, and shows a metric against it.
class Sweeper : public befall::ForecastView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::SweepForm form READ form NOTIFY changed)
    Q_PROPERTY(befall::SweepResult result READ result NOTIFY changed)

public:
    /// Options. The selected event's come first.
    Q_INVOKABLE [[nodiscard]] QVariantList knobs(const QString& words) const;
    Q_INVOKABLE [[nodiscard]] QVariantList metrics(const QString& words) const;
    /// Sets a key of `form`.
    Q_INVOKABLE void set(const QString& key, const QString& value);
    Q_INVOKABLE void apply();
    [[nodiscard]] SweepForm form() const;
    [[nodiscard]] SweepResult result() const;

protected:
    void refresh() override;

private:
    [[nodiscard]] std::optional<Knob> chosenKnob() const;
    [[nodiscard]] std::optional<Sweep> wanted() const;
    void aimAtMetric();
    void start();

    SweepForm form_;
    std::pair<SweepForm, Setup> basis_; ///< what the curve is of
    std::string scenario_;              ///< whose test the metric may be
    std::weak_ptr<const Compiled> swept_;
    std::optional<Sweep> sweep_;
    Sweep::Curve curve_;
    Worker worker_;
};

} // namespace befall
