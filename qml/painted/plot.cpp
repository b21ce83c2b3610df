#include "qml/painted/plot.h"

#include <QFontMetricsF>
#include <QPainter>

namespace befall {
namespace {

constexpr double labelHeight = 16;
constexpr double widestLabel = 72;

QPolygonF polygonOf(const QVariant& points) { return points.value<QList<QPointF>>(); }

} // namespace

Plot::Plot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Plot::changed, this, [this] { update(); });
}

QTransform Plot::placing() const {
    double left = 0;
    for (const QVariant& row : figure_["rows"].toList())
        left = std::max(left, QFontMetricsF(font_).horizontalAdvance(row.toMap()["text"].toString()));
    left = std::min(left, widestLabel) + 8;
    const double bottom = height() - labelHeight - 2;
    return {std::max(1.0, width() - left - 5), 0, 0, -std::max(1.0, bottom - (labelHeight / 2)), left, bottom};
}

void Plot::paintAxes(QPainter& painter, const QTransform& place) const {
    const QFontMetricsF metrics(font_);
    for (const QVariant& one : figure_["rows"].toList()) {
        const QVariantMap row = one.toMap();
        const double y = std::round(place.map(QPointF(0, row["at"].toDouble())).y()) + 0.5;
        painter.setPen(colour("grid"));
        painter.drawLine(QLineF(place.dx(), y, place.dx() + place.m11(), y));
        painter.setPen(colour("muted"));
        painter.drawText(QRectF(0, y - (labelHeight / 2), place.dx() - 6, labelHeight),
                         Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(row["text"].toString(), Qt::ElideRight, widestLabel + 1));
    }
    for (const QVariant& one : figure_["columns"].toList()) {
        const QString text = one.toMap()["text"].toString();
        const double span = metrics.horizontalAdvance(text);
        const double x = place.map(QPointF(one.toMap()["at"].toDouble(), 0)).x() - (span / 2);
        painter.drawText(QPointF(std::max(0.0, std::min(x, width() - span)), height() - 3), text);
    }
}

void Plot::paintMarks(QPainter& painter, const QTransform& place) const {
    painter.setPen(QPen(colour("goal"), 1, Qt::DashLine));
    for (const QVariant& goal : figure_["goals"].toList())
        painter.drawLine(place.map(QLineF(0, goal.toDouble(), 1, goal.toDouble())));
    for (const QVariant& one : figure_["dots"].toList()) {
        const QVariantMap dot = one.toMap();
        const QPointF at = place.map(dot["at"].toPointF());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour(dot["isGoal"].toBool() ? "goal" : "line"));
        painter.drawEllipse(at, 4, 4);
        const QString text = dot["text"].toString();
        const double span = QFontMetricsF(font_).horizontalAdvance(text);
        painter.setPen(colour("text"));
        painter.drawText(QPointF(std::min(at.x() + 6, width() - span), at.y() + (at.y() < 20 ? 16 : -8)), text);
    }
}

void Plot::paint(QPainter* painter) {
    const QTransform place = placing();
    painter->setFont(font_);
    paintAxes(*painter, place);
    QColor wash = colour("line");
    wash.setAlphaF(0.17F);
    painter->setPen(Qt::NoPen);
    painter->setBrush(wash);
    const QVariantList bands = figure_["bands"].toList();
    for (qsizetype i = 0; i + 1 < bands.size(); i += 2) {
        QPolygonF outline = polygonOf(bands[i]);
        std::ranges::reverse(outline);
        painter->drawPolygon(place.map(QPolygonF(outline + polygonOf(bands[i + 1]))));
    }
    painter->setPen(QPen(colour("line"), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(place.map(polygonOf(figure_["line"])));
    painter->setPen(QPen(colour("text"), 1, Qt::DashLine));
    painter->drawPolyline(place.map(polygonOf(figure_["dashed"])));
    paintMarks(*painter, place);
}

} // namespace befall
