#pragma once

#include <QQuickItem>

namespace befall {

/// What a child asks of the RowLayout or ColumnLayout that holds it.
class LayoutHints : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Layout)
    QML_UNCREATABLE("Layout is only attached")
    QML_ATTACHED(befall::LayoutHints)
    Q_PROPERTY(bool fillWidth READ fillWidth WRITE setFillWidth NOTIFY changed)
    Q_PROPERTY(bool fillHeight READ fillHeight WRITE setFillHeight NOTIFY changed)
    Q_PROPERTY(int alignment MEMBER alignment NOTIFY changed)
    Q_PROPERTY(qreal preferredWidth MEMBER preferredWidth NOTIFY changed)
    Q_PROPERTY(qreal preferredHeight MEMBER preferredHeight NOTIFY changed)
    Q_PROPERTY(qreal minimumWidth MEMBER minimumWidth NOTIFY changed)
    Q_PROPERTY(qreal minimumHeight MEMBER minimumHeight NOTIFY changed)
    Q_PROPERTY(qreal maximumWidth MEMBER maximumWidth NOTIFY changed)
    Q_PROPERTY(qreal maximumHeight MEMBER maximumHeight NOTIFY changed)
    Q_PROPERTY(qreal margins MEMBER margins NOTIFY changed)
    Q_PROPERTY(qreal leftMargin MEMBER leftMargin NOTIFY changed)
    Q_PROPERTY(qreal rightMargin MEMBER rightMargin NOTIFY changed)
    Q_PROPERTY(qreal topMargin MEMBER topMargin NOTIFY changed)
    Q_PROPERTY(qreal bottomMargin MEMBER bottomMargin NOTIFY changed)

public:
    explicit LayoutHints(QObject* item = nullptr);
    static LayoutHints* qmlAttachedProperties(QObject* item) { return new LayoutHints(item); }

    [[nodiscard]] bool fillWidth() const { return fillsWidth.value_or(false); }
    [[nodiscard]] bool fillHeight() const { return fillsHeight.value_or(false); }
    void setFillWidth(bool fills);
    void setFillHeight(bool fills);

    static constexpr qreal unset = -1e9;
    std::optional<bool> fillsWidth;
    std::optional<bool> fillsHeight;
    int alignment = 0;
    qreal preferredWidth = unset;
    qreal preferredHeight = unset;
    qreal minimumWidth = 0;
    qreal minimumHeight = 0;
    qreal maximumWidth = -unset;
    qreal maximumHeight = -unset;
    qreal margins = 0;
    qreal leftMargin = unset;
    qreal rightMargin = unset;
    qreal topMargin = unset;
    qreal bottomMargin = unset;

Q_SIGNALS:
    void changed();
};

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
