#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"
#include "model/editor/forecast/outlook.h"

namespace befall {

/// A view of the forecast. It shows it anew whenever a round of it arrives.
class ForecastView : public befall::View {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)

public:
    using View::View;
    void componentComplete() override {
        outlook_ = &singleton<Outlook>();
        View::componentComplete();
        connect(outlook_, &Outlook::arrived, this, &ForecastView::update);
    }
    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void changed();

protected:
    [[nodiscard]] Outlook& outlook() const { return *outlook_; }
    /// Null while there is none.
    [[nodiscard]] const Forecast* now() const { return outlook_->shown().now.get(); }
    [[nodiscard]] const Forecast* before() const { return outlook_->shown().before.get(); }

private:
    Outlook* outlook_ = nullptr;
    Rows rows_{this};
};

} // namespace befall
