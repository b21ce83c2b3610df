#include "model/editor/canvas/scene.h"

namespace befall {

void Scene::seal() {
    bounds = {};
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxByAddress.emplace(boxes[i].address, i);
        bounds |= boxes[i].rect;
    }
    for (const GroupFrame& frame : frames) bounds |= frame.rect;
}

std::optional<std::size_t> Scene::find(const Address& address) const {
    const auto found = boxByAddress.find(address);
    return found == boxByAddress.end() ? std::nullopt : std::optional(found->second);
}

QPainterPath curveBetween(QPointF from, QPointF to) {
    const double across = to.x() - from.x();
    // One that goes back swings out, or it would lie hidden behind the cards of its own row.
    const QPointF reach(across > 0 ? std::max(30.0, across / 2) : std::min(160.0, 60 - (across / 4)), 0);
    const QPointF swing(0, across < 0 && std::abs(to.y() - from.y()) < 60 ? 90 : 0);
    QPainterPath path(from);
    path.cubicTo(from + reach + swing, to - reach + swing, to);
    return path;
}

QPointF labelPoint(QPointF from, QPointF to) { return curveBetween(from, to).pointAtPercent(0.53); }

} // namespace befall
