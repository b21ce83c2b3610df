#include "qml/layout/layout_hints.h"

#include "qml/layout/box_layout.h"

namespace befall {

LayoutHints::LayoutHints(QObject* item) : QObject(item) {
    connect(this, &LayoutHints::changed, this, [this] {
        if (const auto* child = qobject_cast<QQuickItem*>(parent()))
            if (auto* layout = qobject_cast<BoxLayout*>(child->parentItem())) layout->invalidate();
    });
}

void LayoutHints::setFillWidth(bool fills) {
    if (std::exchange(fillsWidth, fills) != fills) Q_EMIT changed();
}

void LayoutHints::setFillHeight(bool fills) {
    if (std::exchange(fillsHeight, fills) != fills) Q_EMIT changed();
}

} // namespace befall
