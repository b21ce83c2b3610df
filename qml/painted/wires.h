#pragma once

#include <QQuickPaintedItem>

namespace befall {

/// The canvas's dots and all its wires, painted in one item the size of the viewport.
class Wires : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList wires MEMBER wires_ NOTIFY changed)
    /// By tone; also `dots`, `text` and `surface`.
    Q_PROPERTY(QVariantMap colours MEMBER colours_ NOTIFY changed)
    Q_PROPERTY(QPointF origin MEMBER origin_ NOTIFY changed)
    Q_PROPERTY(qreal zoom MEMBER zoom_ NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER font_ NOTIFY changed)

public:
    explicit Wires(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QColor colour(const QString& name) const { return colours_[name].value<QColor>(); }
    void paintDots(QPainter& painter) const;

    QVariantList wires_;
    QVariantMap colours_;
    QPointF origin_;
    qreal zoom_ = 1;
    QFont font_;
};

} // namespace befall
