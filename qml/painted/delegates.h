#pragma once

#include <QQmlEngine>
#include <QQuickItem>

namespace befall {

class Delegates : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// QML's own Window.window is not told when a silenced delegate leaves the window.
    Q_INVOKABLE static bool isInWindow(QQuickItem* item) { return item && item->window(); }

    /// A removed delegate lives until the event loop deletes it, and Qt 6.4 goes on updating its bindings; it crashes
    /// if it collects garbage inside one. Silenced, the delegate passes no change on.
    Q_INVOKABLE static void silence(QObject* removed) {
        if (!removed) return;
        removed->blockSignals(true);
        for (QObject* part : removed->findChildren<QObject*>()) part->blockSignals(true);
    }
};

} // namespace befall
