#pragma once

#include "model/editor/canvas/diagram.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace befall {

/// A whole diagram in small, with a frame around the part in view.
class Minimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* diagram MEMBER diagram_ NOTIFY changed)
    /// edge and accent.
    Q_PROPERTY(QVariantMap colours MEMBER colours_ NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void componentComplete() override;
    void paint(QPainter* painter) override;
    /// Centres the view on what lies at this point of the minimap.
    Q_INVOKABLE void goTo(QPointF point);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] Diagram& shown() const { return *qobject_cast<Diagram*>(diagram_); }
    [[nodiscard]] QTransform shrinking() const;

    QObject* diagram_ = nullptr;
    QVariantMap colours_;
    QImage boxes_; ///< kept while only the camera moves
};

} // namespace befall
