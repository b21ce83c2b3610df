#include "qml/painted/minimap.h"

#include <QPainter>

namespace befall {

void Minimap::componentComplete() {
    QQuickPaintedItem::componentComplete();
    const auto redraw = [this] {
        boxes_ = {};
        update();
    };
    connect(this, &Minimap::changed, this, redraw);
    connect(&shown(), &Diagram::drawn, this, redraw);
    connect(shown().camera(), &Camera::changed, this, [this] { update(); });
}

QTransform Minimap::shrinking() const {
    constexpr double margins = 12;
    const QRectF bounds = shown().scene().bounds;
    const double scale = std::min((width() - margins) / std::max(1.0, bounds.width()),
                                  (height() - margins) / std::max(1.0, bounds.height()));
    const QPointF shift = boundingRect().center() - bounds.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

void Minimap::goTo(QPointF point) { shown().camera()->centreOn(shrinking().inverted().map(point)); }

void Minimap::paint(QPainter* painter) {
    const QTransform shrink = shrinking();
    const auto accent = colours_["accent"].value<QColor>();
    if (boxes_.isNull()) {
        const double density = painter->device()->devicePixelRatio();
        boxes_ = QImage((size() * density).toSize(), QImage::Format_ARGB32_Premultiplied);
        boxes_.setDevicePixelRatio(density);
        boxes_.fill(Qt::transparent);
        QPainter small(&boxes_);
        const auto plain = colours_["edge"].value<QColor>();
        for (const Box& box : shown().scene().boxes) {
            const QRectF rect = shrink.mapRect(box.rect);
            small.fillRect(QRect(rect.topLeft().toPoint(), rect.size().toSize().expandedTo({1, 1})), plain);
        }
    }
    painter->drawImage(0, 0, boxes_);
    if (const QRectF current = shown().current(); !current.isNull())
        painter->fillRect(shrink.mapRect(current).adjusted(-1, -1, 1, 1), accent);
    painter->setPen(accent);
    painter->drawRect(shrink.mapRect(shown().camera()->visible()).intersected(boundingRect().adjusted(1, 1, -2, -2)));
}

} // namespace befall
