#pragma once

#include "model/editor/events/event_rows.h"

namespace befall {

struct EventCells : befall::OutlineItem {
    BEFALL_ROW(EventCells, eventCells)
    BEFALL_PROPERTY(QVariant, typed) ///< by field
    BEFALL_PROPERTY(QVariant, shown)
    BEFALL_PROPERTY(QStringList, wrong) ///< the fields with a problem
};

/// The events as rows with a cell for each of their main fields.
class EventTable : public befall::EventRows {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString sortedBy MEMBER sortedBy_ NOTIFY sortChanged)
    Q_PROPERTY(bool isDescending MEMBER isDescending_ NOTIFY sortChanged)

public:
    /// A second time turns the order round.
    Q_INVOKABLE void sortBy(const QString& field);

Q_SIGNALS:
    void sortChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] EventCells cellsOf(const EventIndex::Entry& event) const;

    QString sortedBy_ = "group";
    bool isDescending_ = false;
};

} // namespace befall
