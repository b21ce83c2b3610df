#include "model/editor/canvas/camera.h"

#include "model/project/change.h"

#include <algorithm>

namespace befall {

QRectF Camera::room() const { return QRectF({}, viewport_).marginsRemoved({20, 48, 28, 44}); }

double Camera::zoomForAll() const {
    constexpr double smallest = 0.002;
    return std::clamp(
        std::min(room().width() / std::max(1.0, bounds_.width()), room().height() / std::max(1.0, bounds_.height())),
        smallest, 1.0);
}

void Camera::moveTo(QPointF origin, double zoom) {
    origin = origin.toPoint(); // whole pixels keep lines and text sharp
    if (origin == origin_ && zoom == zoom_) return;
    origin_ = origin;
    zoom_ = zoom;
    Q_EMIT changed();
}

void Camera::fit() {
    if (!readableZoom_) return;
    const double zoom = std::max(*readableZoom_, zoomForAll());
    const QSizeF spare = (bounds_.size() - room().size() / zoom).expandedTo({0, 0}) / 2;
    const QPointF wanted = anchor_.center() - bounds_.center();
    const QPointF middle = bounds_.center() + QPointF(std::clamp(wanted.x(), -spare.width(), spare.width()),
                                                      std::clamp(wanted.y(), -spare.height(), spare.height()));
    moveTo(room().center() - middle * zoom, zoom);
}

void Camera::follow(double readableZoom) {
    readableZoom_ = readableZoom;
    fit();
}

void Camera::setContent(const QRectF& bounds, const QRectF& anchor) {
    bounds_ = bounds;
    anchor_ = anchor;
    fit();
    Q_EMIT changed();
}

void Camera::setViewport(QSizeF size) {
    if (size.isEmpty() || !assignIfChanged(viewport_, size)) return;
    fit();
    Q_EMIT changed();
}

void Camera::panBy(qreal x, qreal y) {
    hold();
    moveTo(origin_ + QPointF(x, y), zoom_);
}

void Camera::zoomAt(qreal factor, QPointF fixed) {
    hold();
    const double zoom = std::clamp(zoom_ * factor, std::min(0.25, zoomForAll() / 1.5), 2.0);
    moveTo(fixed - toDiagram(fixed) * zoom, zoom);
}

void Camera::centreOn(QPointF point) {
    hold();
    moveTo(room().center() - point * zoom_, zoom_);
}

void Camera::reveal(const QRectF& rect) {
    const QRectF shown = toViewport(rect);
    if (QRectF({}, viewport_).adjusted(0, 40, -10, -36).contains(shown)) return;
    const auto shift = [](double before, double after) { return std::max(before, std::min(0.0, after)); };
    panBy(shift(room().left() - shown.left(), room().right() - shown.right()),
          shift(room().top() - shown.top(), room().bottom() - shown.bottom()));
}

} // namespace befall
