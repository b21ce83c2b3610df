#pragma once

#include "model/editor/document/view.h"

namespace befall {

struct ProblemRow {
    BEFALL_ROW(ProblemRow, problemRow)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(bool, isError)
    BEFALL_PROPERTY(QString, message)
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, line)
    BEFALL_PROPERTY(QString, code)
    BEFALL_PROPERTY(bool, canBeDismissed)
    BEFALL_PROPERTY(QString, reason) ///< if it was
};

/// The problems, then the warnings that were dismissed; and the figures of the status bar.
class ProblemList : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int errors MEMBER errors_ NOTIFY changed)
    Q_PROPERTY(int warnings MEMBER warnings_ NOTIFY changed)
    Q_PROPERTY(QString first MEMBER first_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    /// The warning with this code at the address. An empty reason brings it back.
    Q_INVOKABLE void dismiss(const QString& address, const QString& code, const QString& reason);

protected:
    void refresh() override;

private:
    int errors_ = 0;
    int warnings_ = 0;
    QString first_;
    QString summary_;
};

} // namespace befall
