#pragma once

#include <QQmlEngine>

namespace befall {

class Delegates : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// A removed delegate lives until the event loop deletes it, and Qt 6.4 goes on updating its bindings; it crashes
    /// if it collects garbage inside one. Silenced, the delegate passes no change on.
    Q_INVOKABLE static void silence(QObject* removed) {
        if (!removed) return;
        removed->blockSignals(true);
        for (QObject* part : removed->findChildren<QObject*>()) part->blockSignals(true);
    }
};

} // namespace befall
