#include "model/editor/canvas/diagram.h"

#include "model/edit/branches.h"
#include "model/edit/creation.h"
#include "model/edit/paths.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/selection.h"
#include "model/editor/preview/preview.h"

#include <numeric>

namespace befall {

void Diagram::componentComplete() {
    View::componentComplete();
    connect(&document(), &Document::focusChanged, this, [this] {
        if (isActive()) followFocus();
    });
    connect(&singleton<Preview>(), &Preview::played, this, [this] {
        if (isActive()) mark();
    });
}

void Diagram::show(std::shared_ptr<Scene> scene) {
    scene_ = std::move(scene);
    selected_.assign(scene_->boxes.size(), false);
    current_.reset();
    const auto anchor = scene_->find({root(), ""});
    camera_.setContent(scene_->bounds, anchor ? scene_->boxes[*anchor].rect : scene_->bounds);
    mark();
}

void Diagram::mark() {
    const Focus& focus = document().focus();
    const auto boxOf = [&](const Address& node) {
        const auto own = scene_->find(node);
        return own ? own : scene_->find({node.file, ""});
    };
    selected_.assign(scene_->boxes.size(), false);
    for (const Address& node : focus.selection())
        if (const auto box = boxOf(node)) selected_[*box] = true;
    current_ = boxOf(focus.node);
    // By the box, since the focus can move to a new card before the scene has it.
    if (const Address shown = current_ ? scene_->boxes[*current_].address : Address();
        assignIfChanged(revealed_, shown) && current_)
        camera_.reveal(current());

    for (Box& box : scene_->boxes) box.isLit = false;
    for (const std::string& path : singleton<Preview>().pathsJustPlayed()) {
        const std::string file = document().events().fileOf(path.substr(0, path.find('.')));
        if (const auto box = scene_->find({file, ""}) ? boxOf(nodeAt(project(), file, path)) : std::nullopt)
            scene_->boxes[*box].isLit = true;
    }
    Q_EMIT drawn();
}

std::vector<std::size_t> Diagram::selectedBoxes() const {
    std::vector<std::size_t> boxes;
    for (std::size_t i = 0; i < selected_.size(); ++i)
        if (selected_[i] && i != current_) boxes.push_back(i);
    if (current_) boxes.push_back(*current_);
    return boxes;
}

void Diagram::select(const std::vector<std::size_t>& boxes) {
    std::vector<Address> nodes;
    nodes.reserve(boxes.size());
    for (const std::size_t box : boxes) nodes.push_back(scene_->boxes[box].address);
    Focus focus = document().focus();
    focus.root = root();
    focus.select(nodes);
    document().setFocus(std::move(focus));
}

void Diagram::selectAll() {
    std::vector<std::size_t> boxes(scene_->boxes.size());
    std::iota(boxes.begin(), boxes.end(), 0);
    std::ranges::stable_partition(boxes, [&](std::size_t box) { return box != current_; });
    select(boxes);
}

void Diagram::showField(const Address& field) { singleton<Navigation>().reveal(addressText(field)); }

void Diagram::step(int x, int y, bool extends) {
    if (isEmpty()) return;
    const std::size_t from = current_.value_or(0);
    std::set<std::size_t> wired;
    for (const Wire& wire : scene_->wires)
        if (x != 0 && (x > 0 ? wire.from : wire.to) == from) wired.insert(x > 0 ? wire.to : wire.from);
    std::optional<std::pair<double, std::size_t>> best;
    for (std::size_t i = 0; i < scene_->boxes.size(); ++i) {
        const QPointF way = scene_->boxes[i].rect.center() - scene_->boxes[from].rect.center();
        const double ahead = (way.x() * x) + (way.y() * y);
        const double aside = std::abs((way.x() * y) + (way.y() * x));
        // Left and right follow a wire if there is one.
        const std::pair candidate((ahead + (3 * aside)) * (wired.contains(i) ? 0.01 : 1), i);
        if (ahead >= 1 && (!best || candidate < *best)) best = candidate;
    }
    const std::size_t next = best && current_ ? best->second : from;
    std::vector<std::size_t> boxes = extends ? selectedBoxes() : std::vector<std::size_t>();
    boxes.push_back(next);
    select(boxes);
}

void Diagram::add(const QString& what, QPointF at) {
    const Address node = document().focus().node;
    if (!valueAt(project(), node).is_object()) return;
    if (!at.isNull()) camera_.hold();
    if (what != "event") {
        singleton<Selection>().addBranch(
            node, what.toStdString(), [&](Document::Draft& draft, const Address& added) { place(draft, added, at); });
        return;
    }
    const std::string title = Wording::content(document(), QT_TRANSLATE_NOOP("Content", "What follows"));
    Address added;
    document().apply(tr("Add follow-up"), {}, [&](Document::Draft& draft) {
        added = addFile(draft.project, compiled(), node.file.substr(0, node.file.rfind('/')),
                        idFromWords(title, "untitled"), {{"title", title}});
        linkTo(draft.project, node, stemOf(added.file));
        draft.focus.root = root();
        draft.focus.unfolded.insert({node.file, added.file});
        draft.focus.select({added});
        place(draft, added, at);
    });
    showField(added.child("title"));
}

void Diagram::linkFrom(const Address& node, const std::string& eventFile, QPointF at) {
    if (!valueAt(project(), node).is_object() || !project().find(eventFile)) return;
    const Address event{eventFile, ""};
    const QString news = tr("“%1” starts “%2”. Its effects say when.")
                             .arg(Wording::title(valueAt(project(), node)), Wording::place(document(), event));
    document().apply(tr("Link events"), {}, [&](Document::Draft& draft) {
        linkTo(draft.project, node, pathOf(project(), event));
        draft.focus.root = root();
        draft.focus.unfolded.insert(node.file);
        draft.focus.select({node});
        if (!scene_->find(event)) place(draft, event, at);
    });
    Q_EMIT told(news);
}

void Diagram::link(const QString& event, QPointF at) {
    linkFrom(Address(document().focus().node), addressFrom(event).file, at);
}

void Diagram::join(std::size_t from, std::size_t to, bool /*movesWire*/) {
    linkFrom(Address(scene_->boxes[from].address), std::string(scene_->boxes[to].address.file), {});
}

} // namespace befall
