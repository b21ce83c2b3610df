#pragma once

#include "model/editor/events/event_rows.h"

namespace befall {

/// The events as rows with a cell for each of their main fields.
class EventTable : public befall::EventRows {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString sortedBy MEMBER sortedBy_ NOTIFY sortChanged)
    Q_PROPERTY(bool isDescending MEMBER isDescending_ NOTIFY sortChanged)

public:
    using EventRows::EventRows;

    /// A second time turns the order round.
    Q_INVOKABLE void sortBy(const QString& field);

Q_SIGNALS:
    void sortChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantMap cellsOf(const EventIndex::Entry& event) const;

    QString sortedBy_ = "group";
    bool isDescending_ = false;
};

} // namespace befall
