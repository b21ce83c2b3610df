#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// A list of events in which the user selects, by mouse or keyboard. A row's key is its event's address.
class EventRows : public befall::RowsView {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY filterChanged)

public:
    void componentComplete() override;

    Q_INVOKABLE void pick(const QString& address, int modifiers);
    /// Selects the event so many rows away; with Shift, all on the way there.
    Q_INVOKABLE void step(int by, int modifiers = 0);
    Q_INVOKABLE void selectAll();

    [[nodiscard]] QString filter() const { return filter_; }
    void setFilter(const QString& filter);

Q_SIGNALS:
    void filterChanged();

protected:
    [[nodiscard]] OutlineItem rowOf(const std::string& file) const;

private:
    QString filter_;
};

} // namespace befall
