#pragma once

#include <QQmlComponent>
#include <QQuickItem>

namespace befall {

/// A column of `count` rows inside a form that scrolls. Of a long one it makes only the rows in view, and leaves room
/// for the others. Each row is given its `index`, and the column's width.
class LongColumn : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count MEMBER count_ NOTIFY changed)
    Q_PROPERTY(QQmlComponent* delegate MEMBER delegate_ NOTIFY changed)
    Q_PROPERTY(qreal spacing MEMBER spacing_ NOTIFY changed)
    /// Keeps the first rows when `count` falls, hidden, since making them again is slow.
    Q_PROPERTY(bool keepsSpares MEMBER keepsSpares_ NOTIFY changed)

public:
    explicit LongColumn(QQuickItem* parent = nullptr);

    /// Makes this row at once, wherever it lies, so that it can take the keyboard. Null if there is no such row.
    Q_INVOKABLE QQuickItem* reveal(int index);

Q_SIGNALS:
    void changed();
    /// A row was revealed before the form was laid out, so it lies elsewhere by now.
    void revealedTooSoon();

protected:
    void componentComplete() override;
    void updatePolish() override { arrange(); }
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    /// The first row to make, and the one after the last.
    [[nodiscard]] std::pair<int, int> rowsInView() const;
    [[nodiscard]] qreal heightOf(int index) const;
    /// The row that has the keyboard, with its neighbours.
    [[nodiscard]] std::pair<int, int> rowsAtFocus() const;
    [[nodiscard]] bool isKept(int index) const;
    void followFrame();
    void followFocus();
    void make(int index);
    void arrange();

    int count_ = 0;
    QQmlComponent* delegate_ = nullptr;
    qreal spacing_ = 4;
    bool keepsSpares_ = false;
    std::map<int, QQuickItem*> rows_;
    std::vector<qreal> heights_; ///< as last seen; 0 for a row that never was
    qreal usualHeight_ = 0;
    std::pair<int, int> inView_;
    std::pair<int, int> atFocus_;
    bool isLaidOut_ = false;
    int revealed_ = -1;
    bool isArranging_ = false;
};

} // namespace befall
