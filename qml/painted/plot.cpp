#include "qml/painted/plot.h"

#include <QFontMetricsF>
#include <QPainter>

namespace befall {
namespace {

constexpr double labelHeight = 16;
constexpr double widestLabel = 72;

} // namespace

Plot::Plot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Plot::changed, this, [this] { update(); });
}

QTransform Plot::placing() const {
    double left = 0;
    for (const Figure::Mark& row : figure_.rows)
        left = std::max(left, QFontMetricsF(font_).horizontalAdvance(row.text));
    left = std::min(left, widestLabel) + 8;
    const double bottom = height() - labelHeight - 2;
    return {std::max(1.0, width() - left - 5), 0, 0, -std::max(1.0, bottom - (labelHeight / 2)), left, bottom};
}

void Plot::paintAxes(QPainter& painter, const QTransform& place) const {
    const QFontMetricsF metrics(font_);
    for (const Figure::Mark& row : figure_.rows) {
        const double y = std::round(place.map(QPointF(0, row.at)).y()) + 0.5;
        painter.setPen(colour("grid"));
        painter.drawLine(QLineF(place.dx(), y, place.dx() + place.m11(), y));
        painter.setPen(colour("muted"));
        painter.drawText(QRectF(0, y - (labelHeight / 2), place.dx() - 6, labelHeight),
                         Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(row.text, Qt::ElideRight, widestLabel + 1));
    }
    for (const auto& [at, text] : figure_.columns) {
        const double span = metrics.horizontalAdvance(text);
        const double x = place.map(QPointF(at, 0)).x() - (span / 2);
        painter.drawText(QPointF(std::max(0.0, std::min(x, width() - span)), height() - 3), text);
    }
}

void Plot::paintMarks(QPainter& painter, const QTransform& place) const {
    painter.setPen(QPen(colour("goal"), 1, Qt::DashLine));
    for (const double goal : figure_.goals) painter.drawLine(place.map(QLineF(0, goal, 1, goal)));
    for (const auto& [share, text, isGoal] : figure_.dots) {
        const QPointF at = place.map(share);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour(isGoal ? "goal" : "line"));
        painter.drawEllipse(at, 4, 4);
        const double span = QFontMetricsF(font_).horizontalAdvance(text);
        painter.setPen(colour("text"));
        painter.drawText(QPointF(std::min(at.x() + 6, width() - span), at.y() + (at.y() < 20 ? 16 : -8)), text);
    }
}

void Plot::paintAreas(QPainter& painter, const QTransform& place) const {
    for (qsizetype i = 0; i < figure_.areas.size(); ++i) {
        QColor fill = shade(i);
        fill.setAlphaF(0.4F);
        painter.setPen(QPen(shade(i), 1));
        painter.setBrush(fill);
        painter.drawPolygon(place.map(figure_.areas[i].outline));
    }
    painter.setPen(colour("text"));
    const QFontMetricsF metrics(font_);
    for (const Figure::Area& area : figure_.areas) {
        const QLineF across = place.map(area.thickest);
        if (across.length() < metrics.height() - 2) continue;
        const QString text = metrics.elidedText(area.text, Qt::ElideRight, place.m11() / 2);
        const double span = metrics.horizontalAdvance(text);
        const double x = std::max(place.dx() + 4, std::min(across.x1() - (span / 2), width() - span - 10));
        painter.drawText(QRectF(x, across.y2(), span + 1, across.length()), Qt::AlignVCenter, text);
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
    for (const QPolygonF& band : figure_.bands) painter->drawPolygon(place.map(band));
    paintAreas(*painter, place);
    for (qsizetype i = 0; i < figure_.others.size(); ++i) {
        painter->setPen(QPen(shade(i), 1.5));
        painter->drawPolyline(place.map(figure_.others[i]));
    }
    painter->setPen(QPen(colour("line"), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(place.map(figure_.line));
    painter->setPen(QPen(colour("text"), 1, Qt::DashLine));
    painter->drawPolyline(place.map(figure_.dashed));
    paintMarks(*painter, place);
}

} // namespace befall
