#pragma once

#include "model/editor/events/event_rows.h"

#include <QSet>

namespace befall {

/// The events under their groups, and the making of new ones.
class EventList : public befall::EventRows {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE [[nodiscard]] static QVariantList templates();
    /// In the selected event's group.
    Q_INVOKABLE void add(const QString& templateId);
    Q_INVOKABLE void toggleGroup(const QString& group);

protected:
    void refresh() override;

private:
    [[nodiscard]] Json fromTemplate(const QString& templateId) const;
    [[nodiscard]] OutlineItem headingOf(const QString& group, qsizetype count) const;
    [[nodiscard]] bool isOpen(const QString& group) const { return !filter().isEmpty() || !collapsed_.contains(group); }

    QSet<QString> collapsed_;
};

} // namespace befall
