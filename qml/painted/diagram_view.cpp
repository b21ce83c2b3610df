#include "qml/painted/diagram_view.h"

#include "qml/painted/scene_painter.h"

namespace befall {

DiagramView::DiagramView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setOpaquePainting(true);
    connect(this, &DiagramView::changed, this, [this] {
        setFillColor(colours_["surface"].value<QColor>());
        update();
    });
}

void DiagramView::componentComplete() {
    QQuickPaintedItem::componentComplete();
    const auto* gestures = qobject_cast<Gestures*>(gestures_);
    connect(gestures, &Gestures::wireChanged, this, [this] { update(); });
    connect(gestures->diagram()->camera(), &Camera::changed, this, [this] { update(); });
    connect(gestures->diagram(), &Diagram::drawn, this, &DiagramView::redraw);
}

/// Most keystrokes change only a QML card, and then the wires need no painting.
void DiagramView::redraw() {
    const Scene& scene = qobject_cast<Gestures*>(gestures_)->diagram()->scene();
    std::size_t digest = 0;
    if (!scene.boxes.empty() && std::ranges::all_of(scene.boxes, &Box::hasItem)) {
        for (const Box& box : scene.boxes)
            digest = qHashMulti(digest, box.rect.x(), box.rect.y(), box.rect.height(), box.isLit);
        for (const Wire& wire : scene.wires) digest = qHashMulti(digest, wire.from, wire.to, wire.tone, wire.text);
    }
    if (std::exchange(painted_, digest) != digest || digest == 0) update();
}

void DiagramView::paint(QPainter* painter) {
    const auto* gestures = qobject_cast<Gestures*>(gestures_);
    ScenePainter scene(*painter, *gestures->diagram(), colours_, font_);
    scene.paintDots();
    scene.paintFrames();
    scene.paintWires();
    scene.paintBoxes();
    if (gestures->isWiring()) scene.paintWireInHand(gestures->wire());
}

} // namespace befall
