#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"

namespace befall {

/// The problems, and the figures of the status bar.
class ProblemList : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(int errors MEMBER errors_ NOTIFY changed)
    Q_PROPERTY(int warnings MEMBER warnings_ NOTIFY changed)
    Q_PROPERTY(QString first MEMBER first_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    using View::View;
    [[nodiscard]] Rows* rows() { return &rows_; }

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    Rows rows_{this};
    int errors_ = 0;
    int warnings_ = 0;
    QString first_;
    QString summary_;
};

} // namespace befall
