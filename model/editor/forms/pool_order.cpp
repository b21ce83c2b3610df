#include "model/editor/forms/pool_order.h"

#include "model/editor/events/node_look.h"

#include <ranges>

namespace befall {

std::vector<std::string> PoolOrder::files() const {
    std::vector<std::string> all;
    if (const auto pool = schema().pools.find(idOf(valueAt(project(), addressFrom(address_)))))
        for (const Event* event : compiled().rules->members(*pool).events)
            all.push_back(compiled().eventFiles[event->node.event]);
    return all;
}

void PoolOrder::refresh() {
    const std::vector<std::string> ordered = files();
    QStringList keys;
    for (const std::string& file : ordered) keys.append(qs(file));
    isFixed_ = std::ranges::all_of(ordered, [&](const std::string& file) {
        const Json& priority = member(project().json(file), "priority");
        return priority.is_null() || priority.is_number();
    });
    rows_.refill(std::move(keys),
                 [this, ordered](int row) { return lookOf(project(), {ordered[static_cast<std::size_t>(row)], ""}); });
    Q_EMIT changed();
}

void PoolOrder::move(int from, int to) {
    document().catchUp();
    std::vector<std::string> ordered = files();
    const int count = static_cast<int>(ordered.size());
    if (!isFixed_ || from == to || std::min(from, to) < 0 || std::max(from, to) >= count) return;
    const std::string moved = *(ordered.begin() + from);
    ordered.erase(ordered.begin() + from);
    ordered.insert(ordered.begin() + to, moved);
    document().apply(tr("Reorder"), {}, [&](Document::Draft& draft) {
        // From the last one up, each keeps its priority if that already puts it before the one below.
        std::optional<std::pair<double, std::string>> below;
        for (const std::string& file : ordered | std::views::reverse) {
            const Event& event = *compiled().unit(file)->event;
            std::pair own(-event.priority.expr.value, event.node.oldestId());
            if (below && (own >= *below || (file == moved && own.first == below->first))) {
                own.first = below->first - 1;
                setValue(draft.project, {file, "/priority"}, jsonNumber(-own.first));
            }
            below = own;
        }
    });
}

} // namespace befall
