#pragma once

#include "model/answers/crew.h"
#include "model/editor/document/view.h"
#include "model/editor/forecast/forecast_report.h"

namespace befall {

/// A question about play that takes a while, so it is asked by a button. It goes by the forecast's settings.
class Question : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each question has its own type")
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER progress_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    /// The project or the settings have changed since it was asked.
    Q_PROPERTY(bool isStale READ isStale NOTIFY changed)

public:
    void componentComplete() override;
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    [[nodiscard]] bool isStale() const;

protected:
    /// It may throw a NoticeError, which becomes the summary.
    using Work = std::function<Worker::Delivery(const Plan& plan, const Crew& crew)>;
    void ask(Work work);
    void refresh() override;
    /// Another project was opened.
    virtual void forget();
    [[nodiscard]] Setup setup() const { return singleton<ForecastController>().setup(); }

    QString summary_;
    std::shared_ptr<const ReportSection> section_; ///< the answer, for the report

private:
    qreal progress_ = 0;
    std::optional<std::pair<std::shared_ptr<const Project>, Setup>> asked_;
    Worker worker_;
};

} // namespace befall
