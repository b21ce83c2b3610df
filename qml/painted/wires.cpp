#include "qml/painted/wires.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace befall {

Wires::Wires(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Wires::changed, this, [this] { update(); });
}

void Wires::paintDots(QPainter& painter) const {
    constexpr int spacing = 22;
    const QPoint shift = origin_.toPoint();
    const QColor dots = colour("dots");
    for (int y = shift.y() % spacing; y < height(); y += spacing)
        for (int x = shift.x() % spacing; x < width(); x += spacing) painter.fillRect(x, y, 2, 2, dots);
}

void Wires::paint(QPainter* painter) {
    paintDots(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(origin_);
    painter->scale(zoom_, zoom_);
    painter->setFont(font_);
    for (const bool labels : {false, true}) {
        for (const QVariant& one : wires_) {
            const QVariantMap wire = one.toMap();
            const QPointF from = wire["from"].toPointF();
            const QPointF to = wire["to"].toPointF();
            const QColor tone = colour(wire["tone"].toString());
            const QPointF reach((to.x() - from.x()) / 2, 0);
            QPainterPath path(from);
            path.cubicTo(from + reach, to - reach, to);
            if (!labels) {
                painter->strokePath(path, QPen(tone, 1.5, wire["dashed"].toBool() ? Qt::DashLine : Qt::SolidLine));
                painter->setPen(Qt::NoPen);
                painter->setBrush(tone);
                painter->drawEllipse(from, 4, 4);
                painter->drawEllipse(to, 4, 4);
            } else if (const QString text = wire["text"].toString(); !text.isEmpty()) {
                QRectF pill(0, 0, painter->fontMetrics().horizontalAdvance(text) + 16, 19);
                pill.moveCenter(path.pointAtPercent(0.55));
                painter->setPen(tone);
                painter->setBrush(colour("surface"));
                painter->drawRoundedRect(pill, 9.5, 9.5);
                painter->setPen(colour("text"));
                painter->drawText(pill, Qt::AlignCenter, text);
            }
        }
    }
}

} // namespace befall
