#pragma once

#include <QObject>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace befall {

/// Which part of a diagram is in view. It keeps the diagram fitted until the user pans or zooms.
class Camera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A diagram owns its camera")
    Q_PROPERTY(QSizeF viewport READ viewport WRITE setViewport NOTIFY changed)
    Q_PROPERTY(qreal zoom READ zoom NOTIFY changed)
    /// Where the diagram's 0,0 is in the viewport.
    Q_PROPERTY(QPointF origin READ origin NOTIFY changed)
    Q_PROPERTY(bool showsAll READ showsAll NOTIFY changed)
    /// Whether nothing lies in the strip of buttons at the bottom.
    Q_PROPERTY(bool leavesFootClear READ leavesFootClear NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void panBy(qreal x, qreal y);
    /// About the middle of the viewport.
    Q_INVOKABLE void zoomBy(qreal factor) { zoomAt(factor, QRectF({}, viewport_).center()); }
    Q_INVOKABLE void zoomAt(qreal factor, QPointF fixed);
    Q_INVOKABLE void showAll() { follow(0); }
    void centreOn(QPointF point);
    /// Pans just enough to show it.
    void reveal(const QRectF& rect);
    /// Where all cannot be shown at `readableZoom`, what is shown is around `anchor`.
    void setContent(const QRectF& bounds, const QRectF& anchor);
    void follow(double readableZoom);
    void hold() { readableZoom_.reset(); }

    [[nodiscard]] QSizeF viewport() const { return viewport_; }
    void setViewport(QSizeF size);
    [[nodiscard]] qreal zoom() const { return zoom_; }
    [[nodiscard]] QPointF origin() const { return origin_; }
    [[nodiscard]] bool showsAll() const { return visible().contains(bounds_); }
    [[nodiscard]] bool leavesFootClear() const { return toViewport(bounds_).bottom() <= room().bottom() + 2; }
    /// The viewport without the strips that the canvas's own buttons take.
    [[nodiscard]] QRectF room() const;
    [[nodiscard]] QRectF visible() const { return {toDiagram({}), viewport_ / zoom_}; }
    [[nodiscard]] QPointF toDiagram(QPointF point) const { return (point - origin_) / zoom_; }
    [[nodiscard]] QPointF toViewport(QPointF point) const { return point * zoom_ + origin_; }
    [[nodiscard]] QRectF toViewport(const QRectF& rect) const {
        return {toViewport(rect.topLeft()), rect.size() * zoom_};
    }

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] double zoomForAll() const;
    void fit();
    void moveTo(QPointF origin, double zoom);

    QSizeF viewport_{600, 400};
    QRectF bounds_;
    QRectF anchor_;
    QPointF origin_;
    double zoom_ = 1;
    std::optional<double> readableZoom_; ///< set while it keeps the diagram fitted
};

} // namespace befall
