#include "qml/layout/long_column.h"

#include "model/project/change.h"
#include "qml/painted/delegates.h"

#include <QQuickWindow>
#include <QScopedValueRollback>

namespace befall {
namespace {

constexpr int fewRows = 16; // so many are all made
constexpr int rowsBeyondView = 2;

} // namespace

LongColumn::LongColumn(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &LongColumn::changed, this, &LongColumn::arrange);
}

void LongColumn::componentComplete() {
    QQuickItem::componentComplete();
    arrange();
}

void LongColumn::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged) polish();
    if (change != ItemSceneChange || !data.window) return;
    connect(data.window, &QQuickWindow::afterAnimating, this, &LongColumn::followFrame);
    connect(data.window, &QQuickWindow::activeFocusItemChanged, this, &LongColumn::followFocus);
}

// Scrolling moves it, and so does any change above it in the form; each draws a frame.
void LongColumn::followFrame() {
    if (usualHeight_ > 0 && assignIfChanged(isLaidOut_, true) && count_ > fewRows && revealed_ >= 0)
        QMetaObject::invokeMethod(this, &LongColumn::revealedTooSoon, Qt::QueuedConnection);
    if (count_ > fewRows && rowsInView() != inView_)
        QMetaObject::invokeMethod(this, &QQuickItem::polish, Qt::QueuedConnection);
}

// Tab may be pressed again before the next frame.
void LongColumn::followFocus() {
    if (count_ <= fewRows) return;
    if (const auto [first, end] = rowsAtFocus(); first < end && !(rows_.contains(first) && rows_.contains(end - 1)))
        arrange();
}

void LongColumn::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.width() != before.width())
        for (const auto& [index, row] : rows_) row->setWidth(now.width());
}

qreal LongColumn::heightOf(int index) const {
    const qreal seen = heights_[static_cast<std::size_t>(index)];
    return (seen > 0 ? seen : usualHeight_) + spacing_;
}

std::pair<int, int> LongColumn::rowsInView() const {
    if (count_ <= fewRows) return {0, count_};
    if (usualHeight_ == 0) return {0, rowsBeyondView};
    if (!window() || !isVisible()) return {0, 0};
    const QRectF view = mapRectFromScene({QPointF(), QSizeF(window()->size())});
    int first = 0;
    int end = 0;
    for (qreal y = 0; end < count_ && y < view.bottom(); ++end) {
        y += heightOf(end);
        if (y < view.top()) first = end + 1;
    }
    return {std::max(0, first - rowsBeyondView), std::min(count_, end + rowsBeyondView)};
}

std::pair<int, int> LongColumn::rowsAtFocus() const {
    const QQuickItem* focused = window() ? window()->activeFocusItem() : nullptr;
    for (const auto& [index, row] : rows_)
        if (row->isAncestorOf(focused)) return {std::max(0, index - 1), std::min(count_, index + 2)};
    return {0, 0};
}

bool LongColumn::isKept(int index) const {
    if (index >= count_) return keepsSpares_ && index < fewRows;
    const auto isIn = [&](std::pair<int, int> range) { return index >= range.first && index < range.second; };
    return isIn(inView_) || isIn(atFocus_) || index == revealed_;
}

void LongColumn::make(int index) {
    if (rows_.contains(index)) return;
    auto* row = qobject_cast<QQuickItem*>(delegate_->beginCreate(delegate_->creationContext()));
    delegate_->setInitialProperties(row, {{"index", index}});
    row->setParent(this);
    row->setParentItem(this);
    row->setWidth(width());
    delegate_->completeCreate();
    // Tab goes by the order of the children.
    if (const auto next = rows_.upper_bound(index); next != rows_.end()) row->stackBefore(next->second);
    rows_[index] = row;
    connect(row, &QQuickItem::implicitHeightChanged, this, &QQuickItem::polish);
}

QQuickItem* LongColumn::reveal(int index) {
    revealed_ = index;
    arrange();
    return rows_.contains(index) ? rows_[index] : nullptr;
}

void LongColumn::arrange() {
    if (!delegate_ || !isComponentComplete() || isArranging_) return;
    const QScopedValueRollback busy(isArranging_, true);
    heights_.resize(static_cast<std::size_t>(count_));
    inView_ = rowsInView();
    atFocus_ = rowsAtFocus();
    std::erase_if(rows_, [&](const auto& one) {
        if (isKept(one.first)) return false;
        one.second->setParentItem(nullptr);
        Delegates::silence(one.second);
        one.second->deleteLater();
        return true;
    });
    for (const auto& [first, end] : {inView_, atFocus_})
        for (int index = first; index < end; ++index) make(index);
    if (revealed_ >= 0 && revealed_ < count_) make(revealed_);
    for (const auto& [index, row] : rows_) {
        row->setVisible(index < count_);
        if (index >= count_) continue;
        row->setHeight(row->implicitHeight());
        heights_[static_cast<std::size_t>(index)] = row->height();
        // The first may have a heading. It is not changed later, or rows would jump.
        if (index == 1 && usualHeight_ == 0) usualHeight_ = row->height();
    }
    qreal y = 0;
    auto row = rows_.begin();
    for (int index = 0; index < count_; ++index) {
        if (row != rows_.end() && row->first == index) (row++)->second->setY(y);
        y += heightOf(index);
    }
    setImplicitHeight(std::max(0.0, y - spacing_));
}

} // namespace befall
