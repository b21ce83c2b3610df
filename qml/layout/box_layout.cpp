#include "qml/layout/box_layout.h"

#include "model/project/change.h"

#include <QScopedValueRollback>
#include <cmath>

namespace befall {

LayoutHints::LayoutHints(QObject* item) : QObject(item) {
    connect(this, &LayoutHints::changed, this, [this] {
        if (const auto* child = qobject_cast<QQuickItem*>(parent()))
            if (auto* layout = qobject_cast<BoxLayout*>(child->parentItem())) layout->invalidate();
    });
}

void LayoutHints::setFillWidth(bool fills) {
    if (assignIfChanged(fillsWidth, fills)) Q_EMIT changed();
}

void LayoutHints::setFillHeight(bool fills) {
    if (assignIfChanged(fillsHeight, fills)) Q_EMIT changed();
}

/// One child along one axis.
struct BoxLayout::Span {
    qreal size = 0;
    qreal least = 0;
    qreal most = 0;
    qreal before = 0;
    qreal after = 0;
    qreal alignment = 0; ///< the share of the spare room that goes before it
    bool fills = false;
};

BoxLayout::BoxLayout(Qt::Orientation orientation, QQuickItem* parent) : QQuickItem(parent), orientation_(orientation) {
    connect(this, &BoxLayout::spacingChanged, this, &BoxLayout::invalidate);
}

void BoxLayout::invalidate() {
    stale_ = true;
    polish();
}

// A list view needs a delegate's height at once, or it makes them all.
void BoxLayout::componentComplete() {
    QQuickItem::componentComplete();
    arrange();
}

void BoxLayout::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    // No loop: on Windows, a constant list would hold the addresses of import stubs, which are no signals.
    if (change == ItemChildAddedChange) {
        connect(data.item, &QQuickItem::implicitWidthChanged, this, &BoxLayout::invalidate);
        connect(data.item, &QQuickItem::implicitHeightChanged, this, &BoxLayout::invalidate);
        connect(data.item, &QQuickItem::visibleChanged, this, &BoxLayout::invalidate);
    }
    if (change == ItemChildRemovedChange) data.item->disconnect(this);
    if (change == ItemChildAddedChange || change == ItemChildRemovedChange || change == ItemVisibleHasChanged)
        invalidate();
}

void BoxLayout::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) invalidate();
}

BoxLayout::Span BoxLayout::spanOf(QQuickItem* item, Qt::Orientation axis) {
    static const LayoutHints none;
    const auto* own = qobject_cast<const LayoutHints*>(qmlAttachedPropertiesObject<LayoutHints>(item, false));
    const LayoutHints& hints = own ? *own : none;
    auto* nested = qobject_cast<BoxLayout*>(item);
    if (nested) nested->arrange();
    const auto given = [](qreal value, qreal fallback) { return value == LayoutHints::unset ? fallback : value; };
    const auto aligned = Qt::Alignment::fromInt(hints.alignment);
    const bool fillsByNature = nested && nested->fills_.testFlag(axis);
    Span span;
    if (axis == Qt::Horizontal) {
        span = {given(hints.preferredWidth, item->implicitWidth()),
                hints.minimumWidth,
                hints.maximumWidth,
                given(hints.leftMargin, hints.margins),
                given(hints.rightMargin, hints.margins),
                aligned.testFlag(Qt::AlignHCenter) ? 0.5 : 0,
                hints.fillsWidth.value_or(fillsByNature)};
        if (aligned.testFlag(Qt::AlignRight)) span.alignment = 1;
    } else {
        span = {given(hints.preferredHeight, item->implicitHeight()),
                hints.minimumHeight,
                hints.maximumHeight,
                given(hints.topMargin, hints.margins),
                given(hints.bottomMargin, hints.margins),
                aligned.testFlag(Qt::AlignTop) ? 0 : 0.5,
                hints.fillsHeight.value_or(fillsByNature)};
    }
    span.most = std::max(span.least, span.most);
    span.size = std::clamp(std::ceil(span.size), span.least, span.most);
    return span;
}

void BoxLayout::share(std::vector<Span>& spans, qreal room) {
    const auto weightOf = [](const Span& span) { return std::max(span.size, 0.001); };
    qreal weights = 0;
    for (const Span& span : spans) {
        room -= span.before + span.after + (span.fills ? 0 : span.size);
        weights += span.fills ? weightOf(span) : 0;
    }
    // One whose share is out of its bounds takes the bound, and the others share again.
    for (Span& span : spans) {
        const qreal part = span.fills ? std::max(0.0, room) * weightOf(span) / weights : 0;
        if (!span.fills || (part >= span.least && part <= span.most)) continue;
        span.size = std::clamp(part, span.least, span.most);
        span.fills = false;
        for (const Span& other : spans)
            room += other.before + other.after + (other.fills || &other == &span ? 0 : other.size);
        share(spans, room);
        return;
    }
    for (Span& span : spans)
        if (span.fills) span.size = std::floor((std::max(0.0, room) * weightOf(span) / weights) + 0.01);
}

void BoxLayout::arrangeAxis(const QList<QQuickItem*>& items, Qt::Orientation axis) {
    const bool isAlong = axis == orientation_;
    const bool isWidth = axis == Qt::Horizontal;
    const qreal gaps = isAlong && !items.isEmpty() ? spacing_ * static_cast<qreal>(items.size() - 1) : 0;
    std::vector<Span> spans;
    qreal wanted = gaps;
    for (QQuickItem* item : items) {
        const Span& span = spans.emplace_back(spanOf(item, axis));
        const qreal outer = span.before + span.size + span.after;
        wanted = isAlong ? wanted + outer : std::max(wanted, outer);
    }
    if (const bool fills = std::ranges::any_of(spans, &Span::fills); fills != fills_.testFlag(axis)) {
        fills_.setFlag(axis, fills);
        if (auto* outer = qobject_cast<BoxLayout*>(parentItem())) outer->invalidate();
    }
    if (isWidth)
        setImplicitWidth(wanted);
    else
        setImplicitHeight(wanted);

    const qreal room = isWidth ? width() : height();
    if (isAlong) share(spans, room - gaps);
    qreal next = 0;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        Span& span = spans[i];
        const qreal inner = std::max(0.0, room - span.before - span.after);
        if (!isAlong && (span.fills || (isWidth && span.size > inner)))
            span.size = std::clamp(inner, span.least, span.most);
        const qreal start = span.before + (isAlong ? next : std::round((inner - span.size) * span.alignment));
        next = start + span.size + span.after + spacing_;
        QQuickItem* item = items[static_cast<qsizetype>(i)];
        if (isWidth)
            item->setWidth(span.size);
        else
            item->setHeight(span.size);
        item->setPosition(isWidth ? QPointF(start, item->y()) : QPointF(item->x(), start));
    }
}

void BoxLayout::arrange() {
    if (!stale_ || arranging_ || !isVisible() || !isComponentComplete()) return;
    const QScopedValueRollback busy(arranging_, true);
    stale_ = false;
    QList<QQuickItem*> items = childItems();
    items.removeIf([](const QQuickItem* item) { return !item->isVisible() || item->inherits("QQuickRepeater"); });
    // Widths come first, since the height of wrapped text follows from its width.
    arrangeAxis(items, Qt::Horizontal);
    arrangeAxis(items, Qt::Vertical);
}

} // namespace befall
