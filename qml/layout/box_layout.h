#pragma once

#include <QQuickItem>

namespace befall {

/// Stands in for Qt Quick Layouts, under the same names. In Qt 6.4 those crash when resized just after losing a child,
/// and leave nested rows unarranged when children are shown and hidden. With Qt 6.5 as the minimum, this can go.
///
/// Children that fill share the spare room by their preferred sizes. A nested layout fills if a child of it does.
class BoxLayout : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(qreal spacing MEMBER spacing_ NOTIFY spacingChanged)

public:
    BoxLayout(Qt::Orientation orientation, QQuickItem* parent);
    void invalidate();

Q_SIGNALS:
    void spacingChanged();

protected:
    void componentComplete() override;
    void updatePolish() override { arrange(); }
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    struct Span;
    [[nodiscard]] static Span spanOf(QQuickItem* item, Qt::Orientation axis);
    static void share(std::vector<Span>& spans, qreal room);
    void arrange();
    void arrangeAxis(const QList<QQuickItem*>& items, Qt::Orientation axis);

    Qt::Orientation orientation_;
    qreal spacing_ = 5;
    Qt::Orientations fills_;
    bool stale_ = true;
    bool arranging_ = false;
};

class RowLayout : public befall::BoxLayout {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit RowLayout(QQuickItem* parent = nullptr) : BoxLayout(Qt::Horizontal, parent) {}
};

class ColumnLayout : public befall::BoxLayout {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit ColumnLayout(QQuickItem* parent = nullptr) : BoxLayout(Qt::Vertical, parent) {}
};

} // namespace befall
