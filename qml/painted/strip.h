#pragma once

#include <QColor>
#include <QQuickPaintedItem>

namespace befall {

/// Shares from 0 to 1 side by side, as the heights of columns or as the strength of their colour.
class Strip : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList shares MEMBER shares_ NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY changed)
    Q_PROPERTY(bool asColumns MEMBER asColumns_ NOTIFY changed)

public:
    explicit Strip(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QVariantList shares_;
    QColor colour_;
    bool asColumns_ = false;
};

} // namespace befall
