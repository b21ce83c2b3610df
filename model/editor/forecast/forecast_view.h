#pragma once

#include "model/editor/document/view.h"
#include "model/editor/forecast/forecast_controller.h"

namespace befall {

/// A view of the forecast. It shows it anew whenever a round of it arrives.
class ForecastView : public befall::RowsView {
    Q_OBJECT
    QML_ANONYMOUS

public:
    void componentComplete() override {
        forecastController_ = &singleton<ForecastController>();
        View::componentComplete();
        connect(forecastController_, &ForecastController::arrived, this, &ForecastView::update);
    }

protected:
    [[nodiscard]] ForecastController& forecastController() const { return *forecastController_; }
    /// Null while there is none.
    [[nodiscard]] const Forecast* now() const { return forecastController_->shown().now.get(); }
    [[nodiscard]] const Forecast* before() const { return forecastController_->shown().before.get(); }

private:
    ForecastController* forecastController_ = nullptr;
};

} // namespace befall
