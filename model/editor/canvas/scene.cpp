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

QPainterPath Scene::curveOf(const Wire& wire) const {
    const Box& from = boxes[wire.from];
    const Box& to = boxes[wire.to];
    if (!wire.isJump() || to.rect.left() > from.rect.right()) return curveBetween(from.port(), to.inlet());
    // A goto joins the edges that face each other, clear of the ports, so that it does not run behind its two cards.
    constexpr double inset = 14;
    const bool goesUp = to.rect.center().y() <= from.rect.center().y();
    const bool goesLeft = to.rect.right() < from.rect.left();
    const QPointF start(goesLeft ? from.rect.left() : from.rect.right(),
                        goesUp ? from.rect.bottom() - inset : from.rect.top() + inset);
    const QPointF end(to.rect.right(), goesUp && &from != &to ? to.rect.bottom() - inset : to.rect.top() + inset);
    const QPointF reach(goesLeft ? (start.x() - end.x()) / 2 : 50, 0);
    QPainterPath path(start);
    path.cubicTo(goesLeft ? start - reach : start + reach, end + reach, end);
    return path;
}

} // namespace befall
