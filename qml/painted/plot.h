#pragma once

#include "model/editor/forecast/figure.h"

#include <QFont>
#include <QQuickPaintedItem>

namespace befall {

/// Lines and bands over two axes.
class Plot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Figure figure MEMBER figure_ NOTIFY changed)
    /// line, text, muted, grid and goal.
    Q_PROPERTY(QVariantMap colours MEMBER colours_ NOTIFY changed)
    Q_PROPERTY(QVariantList shades MEMBER shades_ NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER font_ NOTIFY changed)

public:
    explicit Plot(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;
    Q_INVOKABLE [[nodiscard]] QPointF shareAt(QPointF point) const { return placing().inverted().map(point); }
    Q_INVOKABLE [[nodiscard]] QPointF pointAt(QPointF share) const { return placing().map(share); }

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QTransform placing() const;
    [[nodiscard]] QColor colour(const char* name) const { return colours_[name].value<QColor>(); }
    [[nodiscard]] QColor shade(qsizetype position) const {
        return shades_.value(position % std::max<qsizetype>(1, shades_.size())).value<QColor>();
    }
    void paintAreas(QPainter& painter, const QTransform& place) const;
    void paintAxes(QPainter& painter, const QTransform& place) const;
    void paintMarks(QPainter& painter, const QTransform& place) const;

    Figure figure_;
    QVariantMap colours_;
    QVariantList shades_;
    QFont font_;
};

} // namespace befall
