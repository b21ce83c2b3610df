#include "model/editor/canvas/gestures.h"

namespace befall {

void Gestures::setDiagram(Diagram* diagram) {
    disconnect(redrawn_);
    diagram_ = diagram;
    hovered_.reset();
    // The hovered card can move or go while the pointer rests.
    if (diagram_) redrawn_ = connect(diagram_, &Diagram::drawn, this, &Gestures::changed);
    Q_EMIT changed();
}

QRectF Gestures::hovered() const {
    const auto box = hovered_ ? diagram_->scene().find(*hovered_) : std::nullopt;
    return box ? diagram_->scene().boxes[*box].rect : QRectF();
}

Gestures::Target Gestures::targetAt(QPointF point) const {
    constexpr double reach = 11;
    constexpr double nearEnoughForPorts = 0.3;
    const QPointF at = camera().toDiagram(point);
    const double radius = camera().zoom() < nearEnoughForPorts ? 0 : reach / camera().zoom();
    const std::vector<Box>& boxes = diagram_->scene().boxes;
    for (std::size_t i = boxes.size(); i-- > 0;) {
        const Box& box = boxes[i];
        if (!box.rect.adjusted(-radius, 0, radius, 0).contains(at)) continue;
        if (QLineF(at, box.port()).length() < radius) return {Target::Part::Port, i};
        if (diagram_->hasMovableCards() && i > 0 && QLineF(at, box.inlet()).length() < radius)
            return {Target::Part::Inlet, i};
        if (box.rect.contains(at)) return {Target::Part::Body, i};
    }
    return {};
}

void Gestures::pressCard(std::size_t box, bool adds) {
    std::vector<std::size_t> boxes =
        adds || diagram_->isSelected(box) ? diagram_->selectedBoxes() : std::vector<std::size_t>();
    if (std::erase(boxes, box) == 0 || !adds) boxes.push_back(box);
    diagram_->select(boxes);
}

void Gestures::press(QPointF point, int button, int modifiers) {
    if (mode_ != Mode::Idle) return;
    start_ = last_ = point;
    hasMoved_ = false;
    adds_ = (modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) != 0;
    isPlainClick_ = button == Qt::LeftButton && !adds_;
    const Target target = button == Qt::MiddleButton ? Target() : targetAt(point);
    const bool isOnCard = target.part != Target::Part::Nothing;
    if (isOnCard) {
        held_ = diagram_->scene().boxes[target.box].address;
        camera().hold();
        if (target.part == Target::Part::Body || button == Qt::RightButton)
            pressCard(target.box, adds_);
        else
            diagram_->select({target.box});
    }
    if (button == Qt::RightButton)
        Q_EMIT menuWanted(point);
    else if (!isOnCard)
        mode_ = adds_ && button == Qt::LeftButton ? Mode::Band : Mode::Pan;
    else if (target.part == Target::Part::Inlet)
        mode_ = Mode::Rewire;
    else
        mode_ = target.part == Target::Part::Body && diagram_->hasMovableCards() ? Mode::Move : Mode::Wire;
    under_ = target.part;
    Q_EMIT changed();
}

void Gestures::move(QPointF point) {
    constexpr double slack = 5;
    if (mode_ != Mode::Idle && !hasMoved_ && (point - start_).manhattanLength() < slack) return;
    hasMoved_ = mode_ != Mode::Idle;
    const QPointF before = std::exchange(last_, point);
    if (mode_ == Mode::Pan) camera().panBy(point.x() - before.x(), point.y() - before.y());
    if (mode_ == Mode::Move) diagram_->shift((point - start_) / camera().zoom(), false);
    const Target target = mode_ == Mode::Idle || isWiring() ? targetAt(point) : Target();
    hovered_.reset();
    if (target.part != Target::Part::Nothing) hovered_ = diagram_->scene().boxes[target.box].address;
    if (mode_ == Mode::Idle) under_ = target.part;
    if (isWiring()) Q_EMIT wireChanged();
    Q_EMIT changed();
}

void Gestures::clickBackground(QPointF point) {
    const Scene& scene = diagram_->scene();
    const QRectF around(camera().toDiagram(point) - QPointF(36, 10), QSizeF(72, 20));
    for (const Wire& wire : scene.wires) {
        if (wire.effect.file.empty() || !around.contains(scene.labelPoint(wire))) continue;
        diagram_->showField(Address(wire.effect));
        return;
    }
    if (const std::vector<std::size_t> boxes = diagram_->selectedBoxes(); !boxes.empty())
        diagram_->select({boxes.back()});
}

void Gestures::selectInBand() {
    const QRectF area = QRectF(camera().toDiagram(start_), camera().toDiagram(last_)).normalized();
    std::vector<std::size_t> boxes;
    for (std::size_t i = diagram_->scene().boxes.size(); i-- > 0;)
        if (area.intersects(diagram_->scene().boxes[i].rect)) boxes.push_back(i);
    diagram_->select(boxes);
}

void Gestures::dropWire(QPointF point, std::size_t held, Mode mode) {
    const bool isInside = QRectF({}, camera().viewport()).contains(point);
    const Target target = isInside ? targetAt(point) : Target();
    if (target.part != Target::Part::Nothing) {
        if (target.box != held && mode == Mode::Wire) diagram_->join(held, target.box, false);
        if (target.box != held && mode == Mode::Rewire) diagram_->join(target.box, held, true);
    } else if (mode == Mode::Wire) {
        diagram_->select({held});
        if (isInside)
            Q_EMIT addWanted(point, camera().toDiagram(point));
        else
            Q_EMIT droppedOutside(point);
    }
}

void Gestures::release(QPointF point) {
    const Mode mode = std::exchange(mode_, Mode::Idle);
    const bool wasDrag = std::exchange(hasMoved_, false);
    const auto held = diagram_->scene().find(held_);
    hovered_.reset();
    Q_EMIT changed();
    if (mode == Mode::Wire || mode == Mode::Rewire) Q_EMIT wireChanged();
    if (mode == Mode::Pan && !wasDrag && isPlainClick_) clickBackground(point);
    if (mode == Mode::Band && wasDrag) selectInBand();
    if (!held || mode == Mode::Idle || mode == Mode::Pan || mode == Mode::Band) return;
    if (wasDrag && mode == Mode::Move)
        diagram_->shift((point - start_) / camera().zoom(), true);
    else if (wasDrag)
        dropWire(point, *held, mode);
    else if (under_ == Target::Part::Port)
        Q_EMIT addWanted(point, {});
    else if (isPlainClick_)
        diagram_->select({*held});
}

void Gestures::doubleClick(QPointF point) {
    cancel();
    if (targetAt(point).part == Target::Part::Body) diagram_->enter();
}

bool Gestures::cancel() {
    const Mode mode = std::exchange(mode_, Mode::Idle);
    const bool wasDrag = std::exchange(hasMoved_, false);
    if (wasDrag && mode == Mode::Move) diagram_->shift({}, false);
    hovered_.reset();
    Q_EMIT wireChanged();
    Q_EMIT changed();
    return mode != Mode::Idle;
}

QLineF Gestures::wire() const {
    const auto held = diagram_->scene().find(held_);
    if (!held) return {};
    const Box& box = diagram_->scene().boxes[*held];
    return mode_ == Mode::Wire ? QLineF(box.port(), camera().toDiagram(last_))
                               : QLineF(camera().toDiagram(last_), box.inlet());
}

Qt::CursorShape Gestures::cursor() const {
    if (isWiring() || under_ == Target::Part::Port || under_ == Target::Part::Inlet) return Qt::CrossCursor;
    return hasMoved_ && mode_ != Mode::Band ? Qt::ClosedHandCursor : Qt::ArrowCursor;
}

} // namespace befall
