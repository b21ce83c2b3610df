#include "model/editor/canvas/event_tree.h"

#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"

#include <numeric>

namespace befall {
namespace {

constexpr double columnGap = 76;
constexpr double followUpGap = 28; // more room, for the wire's longer text
constexpr double rowGap = 18;

int cardsBelow(const Json& node) {
    auto count = static_cast<int>(std::ranges::count_if(
        listIn(node, "effects"), [](const Json& effect) { return firingIn(effect).has_value(); }));
    for (const char* list : {"outcomes", "choices"})
        for (const Json& child : listIn(node, list)) count += 1 + cardsBelow(child);
    return count;
}

} // namespace

EventTree::EventTree(const Document& document, const CardStyle& style, const std::string& root,
                     const std::set<std::string>& unfolded)
    : document_(document), faces_(document, style), unfolded_(unfolded) {
    if (!document.project().find(root)) return;
    add({root, ""}, false);
    addJumps();
    // A card comes after its parent, so going backwards meets the children first.
    for (std::size_t i = cards.size(); i-- > 0;) {
        double below = -rowGap;
        for (const std::size_t child : cards[i].children) below += cards[child].treeHeight + rowGap;
        cards[i].treeHeight = std::max(scene.boxes[i].rect.height(), below);
    }
    const Positions pinned = positionsOf(document.project(), root);
    layOut(0, {0, 0}, pinned);
    if (!pinned.empty()) separate(pinned);
    scene.seal();
}

std::size_t EventTree::add(const Address& node, bool isFollowUp) {
    const Json& json = valueAt(document_.project(), node);
    const bool isFolded = isFollowUp && !unfolded_.contains(node.file);
    CardRow face = faces_.of(node);
    if (isFollowUp) {
        face.isFollowUp = true;
        face.isFolded = isFolded;
        face.below = cardsBelow(json);
        face.icon = "arrow-up-right";
        face.tone = "link";
    }
    const std::size_t card = cards.size();
    scene.boxes.push_back({node, face.rect, face.title, face.icon, face.tone, face.severity});
    cards.push_back({pathOf(document_.project(), node), std::move(face)});
    if (node.pointer.empty()) cardByFile_[node.file] = card;
    if (isFolded) return card;

    const std::vector<Odds> odds = oddsOf(json);
    for (const std::string list : {"outcomes", "choices"}) {
        for (std::size_t i = 0; i < listIn(json, list).size(); ++i) {
            const std::size_t child = add(node.child(list).child(i), false);
            cards[card].children.push_back(child);
            if (list == "choices")
                scene.wires.push_back({card, child, "plain"});
            else if (odds[i].share == 0)
                scene.wires.push_back({card, child, "error", tr("never"), Qt::DotLine});
            else
                scene.wires.push_back({card, child, scene.boxes[child].tone, odds[i].text});
        }
    }
    addFollowUps(card);
    return card;
}

void EventTree::addFollowUps(std::size_t card) {
    constexpr qsizetype longestDelay = 12;
    const Address effects = scene.boxes[card].address.child("effects");
    for (const Address& effect : effectsIn(document_.project(), effects)) {
        const auto firing = firingIn(valueAt(document_.project(), effect));
        const std::string file = firing ? document_.events().fileOf(firing->event) : "";
        if (!firing || file.empty()) continue;
        if (!cardByFile_.contains(file)) {
            const std::size_t child = add({file, ""}, true);
            cards[card].children.push_back(child);
        }
        const QString delay = Wording::duration(firing->delay);
        QString text = delay.size() > longestDelay ? tr("later") : tr("in %1").arg(delay);
        if (delay.isEmpty()) text = tr("at once");
        if (firing->isConditional || effect.parent() != effects) text = tr("if…, %1").arg(text);
        // Of a bundle of wires that all say the same, one says it.
        if (std::ranges::any_of(scene.wires,
                                [&](const Wire& wire) { return wire.to == cardByFile_[file] && wire.text == text; }))
            text.clear();
        scene.wires.push_back({card, cardByFile_[file], "link", text, Qt::DashLine, effect});
    }
}

void EventTree::addJumps() {
    std::map<std::string, std::size_t> byPath;
    for (std::size_t card = 0; card < cards.size(); ++card) byPath.emplace(cards[card].path, card);
    for (std::size_t card = 0; card < cards.size(); ++card) {
        const Address& node = scene.boxes[card].address;
        const auto target = byPath.find(stringIn(valueAt(document_.project(), node), "goto"));
        if (target == byPath.end()) continue;
        const bool goesBack = cards[card].path.starts_with(target->first + '.');
        scene.wires.push_back(
            {card, target->second, "choice", goesBack ? tr("back") : tr("on"), Qt::DashLine, node.child("goto")});
    }
}

/// `corner` is that of the card's whole tree. Cards that the user has not placed lie beside their parent.
void EventTree::layOut(std::size_t card, QPointF corner, const Positions& pinned) {
    QRectF& rect = scene.boxes[card].rect;
    const std::vector<std::size_t>& children = cards[card].children;
    const auto pin = pinned.find(cards[card].path);
    const QPointF centred(corner.x(), std::round(corner.y() + ((cards[card].treeHeight - rect.height()) / 2)));
    rect.moveTopLeft(pin != pinned.end() ? pin->second : centred);
    double top = rect.center().y() + (rowGap / 2);
    for (const std::size_t child : children) top -= (cards[child].treeHeight + rowGap) / 2;
    const bool startsEvents = !children.empty() && scene.boxes[children.back()].address.pointer.empty();
    const double gap = columnGap + (startsEvents ? followUpGap : 0);
    for (const std::size_t child : children) {
        layOut(child, {rect.right() + gap, top}, pinned);
        top += cards[child].treeHeight + rowGap;
    }
}

/// A card grows as it gains effects, and a new one has no place yet; whatever would be covered steps down.
void EventTree::separate(const Positions& pinned) {
    constexpr double clearance = 8;
    std::vector<std::size_t> order(cards.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t card) {
        return std::pair(!pinned.contains(cards[card].path), scene.boxes[card].rect.top());
    });
    std::multimap<double, QRectF> placed; // by top, so that one pass clears them all
    for (const std::size_t card : order) {
        QRectF& rect = scene.boxes[card].rect;
        for (const auto& [top, other] : placed)
            if (rect.intersects(other.adjusted(0, 0, 0, clearance - 1))) rect.moveTop(other.bottom() + clearance);
        placed.emplace(rect.top(), rect);
    }
}

} // namespace befall
