#pragma once

#include "model/editor/canvas/gestures.h"

#include <QQuickPaintedItem>

namespace befall {

/// A canvas's dots, frames, wires and distant cards, painted in one item the size of the viewport.
class DiagramView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* gestures MEMBER gestures_ NOTIFY changed)
    /// See ScenePainter.
    Q_PROPERTY(QVariantMap colours MEMBER colours_ NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER font_ NOTIFY changed)

public:
    explicit DiagramView(QQuickItem* parent = nullptr);

    void componentComplete() override;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    void redraw();

    QObject* gestures_ = nullptr;
    QVariantMap colours_;
    QFont font_;
    std::size_t painted_ = 0; ///< a digest of the scene, while no card is painted
};

} // namespace befall
