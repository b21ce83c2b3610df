#include "model/editor/forecast/forecast_table.h"

#include "model/balance/words.h"
#include "model/edit/paths.h"
#include "model/editor/events/node_look.h"
#include "model/editor/forecast/frequency_face.h"

namespace befall {

void ForecastTable::toggle(const QString& path) {
    if (!opened_.remove(path)) opened_.insert(path);
    refresh();
}

void ForecastTable::openToSelected() {
    const QString path = qs(pathOf(project(), document().focus().node));
    if (const QString event = path.section('.', 0, 0); event != path && !opened_.contains(event)) toggle(event);
}

int ForecastTable::selectedRow() const {
    return static_cast<int>(paths_.indexOf(qs(pathOf(project(), document().focus().node))));
}

void ForecastTable::step(int by, int /*modifiers*/) {
    if (paths_.isEmpty()) return;
    outlook().select(rows()->at(std::clamp(selectedRow() + by, 0, rows()->count() - 1))["address"].toString());
}

void ForecastTable::refresh() {
    std::vector<std::pair<const Frequency*, int>> lines;
    if (now()) lines = byRarity(*now(), [&](const Node& event) { return opened_.contains(qs(event.path)); });
    if (!filter_.isEmpty()) {
        std::set<std::string> wanted;
        for (const auto& entry : document().events().matching(filter_)) wanted.insert(stemOf(entry->file));
        std::erase_if(lines, [&](const auto& line) {
            return !wanted.contains(now()->plan.rules->event(line.first->node->event).node.id);
        });
    }
    paths_.clear();
    for (const auto& line : lines) paths_.append(qs(line.first->node->path));
    rows()->refill(paths_, [this, forecasts = outlook().shown(), lines = std::move(lines)](int index) {
        const auto& [own, depth] = lines[static_cast<std::size_t>(index)];
        const Node& node = *own->node;
        const Address address = document().addressOf(node.path);
        QVariantMap row = faceOf(document(), forecasts, own, address);
        row.insert(lookOf(project(), address));
        row.insert({{"path", qs(node.path)},
                    {"depth", depth},
                    {"hasBranches", depth == 0 && node.choices.size() + node.outcomes.size() > 0},
                    {"isOpen", opened_.contains(qs(node.path))}});
        return row;
    });
    Q_EMIT changed();
}

} // namespace befall
