#include "model/editor/canvas/event_graph.h"

#include "model/edit/branches.h"
#include "model/editor/document/wording.h"

#include <ranges>

namespace befall {

void EventGraph::componentComplete() {
    Diagram::componentComplete();
    connect(camera(), &Camera::changed, this, [this] {
        if (slots_.size() < faces_.size()) dealCards();
    });
}

void EventGraph::refresh() {
    constexpr double readableZoom = 0.6;
    const Focus& focus = document().focus();
    const bool wasRenamed = !root_.empty() && !project().find(root_);
    const std::string before = std::exchange(root_, focus.root);
    unfolded_ = focus.unfolded;
    std::optional<EventTree> tree(std::in_place, document(), CardStyle{chipFont_, showsProse_}, root_, unfolded_);
    if (!tree->scene.find(focus.node) && focus.others.empty()) {
        root_ = focus.node.file;
        tree.emplace(document(), CardStyle{chipFont_, showsProse_}, root_, unfolded_);
    }
    faces_ = std::move(tree->cards);
    shifted_ = {};
    slots_.assign(slots_.size(), std::nullopt);
    show(std::make_shared<Scene>(std::move(tree->scene)));
    if (root_ == before || (wasRenamed && !camera()->visible().intersected(current()).isEmpty())) return;
    camera()->follow(readableZoom);
    camera()->reveal(current());
}

void EventGraph::followFocus() {
    const Focus& focus = document().focus();
    if (focus.root == root_ && focus.unfolded == unfolded_ && scene().find(focus.node))
        mark();
    else
        refresh();
}

void EventGraph::mark() {
    Diagram::mark();
    dealCards();
}

/// Past the size of the pool, only the cards in view are items; further out still, all are painted.
void EventGraph::dealCards() {
    constexpr std::size_t poolSize = 100;
    std::vector<Box>& boxes = ownScene().boxes;
    if (boxes.size() != faces_.size()) return; // the camera moved before the new scene was shown
    const QRectF visible = camera()->visible();
    std::set<std::size_t> wanted;
    for (std::size_t i = 0; i < boxes.size(); ++i)
        if (boxes.size() <= poolSize || boxes[i].rect.intersects(visible)) wanted.insert(i);
    if (wanted.size() > poolSize) wanted.clear();
    for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i].hasItem = wanted.contains(i);
    for (std::optional<std::size_t>& slot : slots_)
        if (slot && wanted.erase(*slot) == 0) slot.reset();
    for (std::size_t i = 0; !wanted.empty(); ++i) {
        if (i == slots_.size()) slots_.emplace_back();
        if (!slots_[i]) slots_[i] = wanted.extract(wanted.begin()).value();
    }

    QList<CardRow> rows;
    for (const std::optional<std::size_t>& slot : slots_) {
        const int position = static_cast<int>(rows.size());
        CardRow& row = rows.emplace_back(slot ? faces_[*slot].face : pool_.at(position).value<CardRow>());
        row.key = QString::number(position);
        row.isShown = slot.has_value();
        if (!slot) continue;
        row.rect = boxes[*slot].rect;
        row.isSelected = isSelected(*slot);
        row.isLit = boxes[*slot].isLit;
    }
    pool_.assign(rows);
}

/// With those of the cards that are folded away.
Positions EventGraph::positions() const {
    Positions all = positionsOf(project(), root_);
    std::erase_if(all, [&](const auto& card) {
        const std::string file = document().events().fileOf(card.first.substr(0, card.first.find('.')));
        return file.empty() || pathOf(project(), nodeAt(project(), file, card.first)) != card.first;
    });
    for (std::size_t i = 0; i < faces_.size(); ++i) all[faces_[i].path] = scene().boxes[i].rect.topLeft();
    return all;
}

void EventGraph::place(Document::Draft& draft, const Address& added, QPointF at) const {
    draft.focus.root = root_;
    if (at.isNull()) return;
    Positions all = positions();
    all[pathOf(draft.project, added)] = at - QPointF(0, CardFace::headerHeight / 2);
    storePositions(draft.project, root_, all);
}

void EventGraph::shift(QPointF by, bool settles) {
    by = by.toPoint();
    for (const std::size_t box : selectedBoxes()) ownScene().boxes[box].rect.translate(by - shifted_);
    shifted_ = by;
    if (settles) move({}, {});
    dealCards();
    Q_EMIT drawn();
}

void EventGraph::move(QPointF by, const QString& mergeKey) {
    camera()->hold();
    Positions all = positions();
    for (const std::size_t box : selectedBoxes()) all[faces_[box].path] += by;
    document().apply(tr("Move cards"), mergeKey,
                     [&](Document::Draft& draft) { storePositions(draft.project, root_, all); });
    if (const FilePtr file = project().find(layoutFile(root_)); file && file->error) {
        refresh();
        Q_EMIT told(tr("%1 cannot be read, so the cards stay where they are.").arg(qs(layoutFile(root_))));
    }
}

void EventGraph::nudge(int x, int y) {
    constexpr int stride = 20;
    move(QPointF(x, y) * stride, "nudge " + addressText(document().focus().node));
    camera()->reveal(current());
}

void EventGraph::tidy() {
    document().apply(tr("Tidy"), {}, [&](Document::Draft& draft) { storePositions(draft.project, root_, {}); });
    camera()->showAll();
}

void EventGraph::toggleFold(const QString& address) {
    const std::string file = addressFrom(address).file;
    if (file == root_) return;
    Focus focus = document().focus();
    if (focus.unfolded.erase(file) == 0) focus.unfolded.insert(file);
    focus.root = root_;
    focus.select({{file, ""}});
    document().setFocus(focus);
}

void EventGraph::enter() {
    const Address node = document().focus().node;
    showField(node.child(node.parent().key() == "choices" ? "label" : "title"));
}

QVariantList EventGraph::parents() const {
    const Address& node = document().focus().node;
    QVariantList options;
    for (const Box& box : scene().boxes)
        if (node != Address{root_, ""} && !isWithin(box.address, node) &&
            (node.pointer.empty() || box.address != node.parent().parent()))
            options.append(option(
                addressText(box.address), box.title,
                box.address.pointer.empty() ? "" : Wording::title(valueAt(project(), box.address.parent().parent())),
                box.icon));
    return options;
}

void EventGraph::reconnect(const QString& parent) {
    const auto from = scene().find(addressFrom(parent));
    if (const auto to = currentBox(); from && to) join(*from, *to, true);
}

void EventGraph::moveFire(const Address& effect, const Address& node) {
    if (effect.parent().parent() == node) return;
    document().apply(tr("Reconnect"), {}, [&](Document::Draft& draft) {
        appendItem(draft.project, node.child("effects"), valueAt(project(), effect));
        setValue(draft.project, effect, nullptr);
        draft.focus.unfolded.insert(node.file);
    });
}

void EventGraph::jump(const Address& from, const Address& to) {
    const Json& json = valueAt(project(), from);
    if (!listIn(json, "choices").empty() || !listIn(json, "outcomes").empty()) {
        Q_EMIT told(tr("This card goes on to its own choices or outcomes. To move the other card here, drag that one’s "
                       "left edge."));
        return;
    }
    document().apply(tr("Go to a card"), {}, [&](Document::Draft& draft) {
        setValue(draft.project, from.child("goto"), pathOf(project(), to));
    });
}

void EventGraph::join(std::size_t from, std::size_t to, bool movesWire) {
    const Address parent = scene().boxes[from].address;
    const Address node = scene().boxes[to].address;
    if (!valueAt(project(), parent).is_object()) return;
    if (!movesWire && node.file == parent.file) {
        jump(parent, node);
    } else if (node.pointer.empty()) {
        const auto wire = std::ranges::find(scene().wires, to, &Wire::to);
        if (movesWire && wire != scene().wires.end())
            moveFire(Address(wire->effect), parent);
        else
            Diagram::join(from, to, false);
    } else if (isWithin(parent, node)) {
        Q_EMIT told(tr("A card cannot follow from itself. To go back to it, draw a wire from the right of a card."));
    } else {
        document().apply(tr("Reconnect"), {}, [&](Document::Draft& draft) {
            if (const auto moved = befall::reconnect(draft.project, compiled(), node, parent,
                                                     project().format() > 1 && !document().isFresh(node)))
                draft.focus.select({*moved});
        });
    }
}

bool EventGraph::unlink() {
    const std::vector<Address> doomed = topmostOf(document().focus().selection());
    const auto isFollowUp = [&](const Address& node) { return node.pointer.empty() && scene().find(node) > 0U; };
    if (doomed.empty() || !std::ranges::all_of(doomed, isFollowUp)) return false;
    std::vector<Address> removed;
    for (const Wire& wire : scene().wires)
        if (!wire.effect.file.empty() && !wire.isJump() && isSelected(wire.to)) removed.push_back(wire.effect);
    removed = topmostOf(removed);
    document().apply(tr("Remove link"), {}, [&](Document::Draft& draft) {
        for (const Address& effect : std::views::reverse(removed)) setValue(draft.project, effect, nullptr);
        draft.focus.select({{root_, ""}});
    });
    Q_EMIT told(tr("Removed the link. The event itself is still in the list."));
    return true;
}

} // namespace befall
