#pragma once

#include "model/editor/document/view.h"
#include "model/editor/forecast/players_beside.h"

namespace befall {

/// A view of the forecast. It shows it anew whenever a round of it arrives.
class ForecastView : public befall::RowsView {
    Q_OBJECT
    QML_ANONYMOUS

public:
    void componentComplete() override {
        forecastController_ = &singleton<ForecastController>();
        beside_ = &singleton<PlayersBeside>();
        View::componentComplete();
        connect(beside_, &PlayersBeside::arrived, this, &ForecastView::update);
        connect(forecastController_, &ForecastController::arrived, this, &ForecastView::update);
    }

protected:
    [[nodiscard]] ForecastController& forecastController() const { return *forecastController_; }
    /// Null while there is none.
    [[nodiscard]] const Forecast* now() const { return forecastController_->shown().now.get(); }
    [[nodiscard]] const Forecast* before() const { return forecastController_->shown().before.get(); }
    [[nodiscard]] std::span<const PlayerForecast> beside() const { return beside_->forecasts(); }

private:
    PlayersBeside* beside_ = nullptr;
    ForecastController* forecastController_ = nullptr;
};

} // namespace befall
