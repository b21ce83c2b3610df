#include "model/editor/document/navigation.h"

#include "model/project/change.h"

#include <QTimer>

namespace befall {
namespace {

/// Cards of one canvas count as one place.
bool isSamePlace(const Focus& a, const Focus& b) {
    if (a.screen != b.screen) return false;
    return a.screen == "events" ? a.view == b.view && a.root == b.root : a.screen != "world" || a.thing == b.thing;
}

} // namespace

Navigation::Navigation(Document& document) : document_(document), here_(document.focus()) {
    connect(&document, &Document::focusChanged, this, &Navigation::noteMove);
    // Queued, since the project's first place is chosen by others that hear of the load.
    connect(
        &document, &Document::loaded, this,
        [this] {
            behind_.clear();
            ahead_.clear();
            Q_EMIT changed();
        },
        Qt::QueuedConnection);
}

void Navigation::noteMove() {
    constexpr std::size_t mostRemembered = 100;
    const Focus before = std::exchange(here_, document_.focus());
    if (!isSamePlace(before, here_) && (before.screen != "events" || document_.project().find(before.root))) {
        if (behind_.size() == mostRemembered) behind_.erase(behind_.begin());
        behind_.push_back(before);
        ahead_.clear();
    }
    if (assignIfChanged(shownScreen_, here_.screen)) Q_EMIT screenChanged();
    Q_EMIT changed();
}

void Navigation::travel(std::vector<Focus>& from, std::vector<Focus>& to) {
    while (!from.empty()) {
        Focus place = std::move(from.back());
        from.pop_back();
        if (!document_.project().find(place.root))
            place.followFile(std::string(place.root), document_.events().fileOf(stemOf(place.root)));
        place.keepWithin(document_.project());
        if (place.node.file.empty() && place.screen == "events") continue;
        if (isSamePlace(place, here_)) continue;
        to.push_back(here_);
        here_ = place;
        document_.setFocus(std::move(place));
        return;
    }
    Q_EMIT changed();
}

void Navigation::setScreen(const QString& screen) {
    Focus focus = document_.focus();
    focus.screen = screen;
    document_.setFocus(focus);
}

void Navigation::setView(const QString& view) {
    Focus focus = document_.focus();
    focus.screen = "events";
    if (assignIfChanged(focus.view, view)) focus.root = focus.node.file;
    if (view != "event" && view != "script" && !focus.node.pointer.empty()) focus.select({{focus.node.file, ""}});
    document_.setFocus(focus);
}

void Navigation::select(const QString& address) {
    Focus focus = document_.focus();
    focus.turnTo(addressFrom(address));
    document_.setFocus(focus);
}

void Navigation::open(const QString& address) {
    Focus focus = document_.focus();
    const Address opened = addressFrom(address);
    if (opened.file.starts_with("events/") && assignIfChanged(focus.root, opened.file)) focus.unfolded.clear();
    focus.turnTo(opened);
    document_.setFocus(focus);
}

void Navigation::reveal(const QString& address) {
    select(address);
    revealed_ = address;
    revealAgain();
}

void Navigation::revealAgain() {
    Q_EMIT revealing(revealed_);
    // The field exists only once the form has been built.
    QTimer::singleShot(0, this, [this, address = revealed_] { Q_EMIT fieldWanted(address); });
}

void Navigation::pick(const QStringList& rows, const QString& address, Qt::KeyboardModifiers modifiers) {
    Focus focus = document_.focus();
    const qsizetype anchor = rows.indexOf(addressText({focus.root, ""}));
    const qsizetype picked = rows.indexOf(address);
    std::vector<Address> events;
    if (modifiers.testFlag(Qt::ShiftModifier) && anchor >= 0 && picked >= 0) {
        const qsizetype direction = picked < anchor ? -1 : 1;
        for (qsizetype row = anchor; row != picked + direction; row += direction)
            if (const Address event = addressFrom(rows[row]); !event.file.empty()) events.push_back(event);
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        for (const Address& selected : focus.selection()) events.push_back({selected.file, ""});
        if (std::erase(events, addressFrom(address)) == 0) events.push_back(addressFrom(address));
    } else {
        open(address);
        return;
    }
    focus.select(events);
    document_.setFocus(focus);
}

} // namespace befall
