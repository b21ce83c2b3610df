#include "model/editor/events/event_rows.h"

#include "model/editor/document/navigation.h"
#include "model/editor/events/node_look.h"

namespace befall {

void EventRows::componentComplete() {
    View::componentComplete();
    connect(&document(), &Document::focusChanged, this, [this] {
        if (isActive()) rows_.update();
    });
}

void EventRows::setFilter(const QString& filter) {
    if (!assignIfChanged(filter_, filter)) return;
    update();
    Q_EMIT filterChanged();
}

OutlineItem EventRows::rowOf(const std::string& file) const {
    const Focus& focus = document().focus();
    const std::vector<const Finding*> findings = compiled().findingsIn(file);
    OutlineItem row{lookOf(project(), {file, ""}),
                    {},
                    findings.empty() ? "" : severityName(*findings.front()),
                    focus.node.file == file || focus.selects({file, ""})};
    row.hasComment = document().events().hasOpenComment({file, ""}, true);
    return row;
}

void EventRows::pick(const QString& address, int modifiers) {
    singleton<Navigation>().pick(rows_.keys(), address, Qt::KeyboardModifiers::fromInt(modifiers));
}

void EventRows::step(int by, int modifiers) {
    const int from = rows_.indexOfKey(singleton<Navigation>().eventAddress());
    if (rows_.count() == 0) return;
    const int target = std::clamp(from + by, 0, rows_.count() - 1);
    // Past a group's heading; at the end of the list, back again.
    for (const int direction : {by < 0 ? -1 : 1, by < 0 ? 1 : -1}) {
        for (int row = target; row >= 0 && row < rows_.count(); row += direction) {
            if (addressFrom(rows_.keys()[row]).file.empty()) continue;
            pick(rows_.keys()[row], modifiers & static_cast<int>(Qt::ShiftModifier));
            return;
        }
    }
}

void EventRows::selectAll() {
    Focus focus = document().focus();
    std::vector<Address> events;
    for (const QString& key : rows_.keys())
        if (const Address event = addressFrom(key); !event.file.empty()) events.push_back(event);
    std::ranges::stable_partition(events, [&](const Address& event) { return event.file != focus.node.file; });
    focus.select(events);
    document().setFocus(std::move(focus));
}

} // namespace befall
