#include "model/editor/forecast/forecast_table.h"

#include "model/balance/words.h"
#include "model/edit/paths.h"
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

int ForecastTable::selectedRow() const { return rows_.indexOfKey(qs(pathOf(project(), document().focus().node))); }

void ForecastTable::step(int by, int /*modifiers*/) {
    if (rows()->count() == 0) return;
    forecastController().select(
        rows()->at(std::clamp(selectedRow() + by, 0, rows()->count() - 1)).value<FrequencyFace>().address);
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
    QStringList paths;
    for (const auto& line : lines) paths.append(qs(line.first->node->path));
    rows()->refill(paths, [this, forecasts = forecastController().shown(), lines = std::move(lines)](int index) {
        const auto& [own, depth] = lines[static_cast<std::size_t>(index)];
        const Node& node = *own->node;
        const Address address = document().addressOf(node.path);
        FrequencyFace row = faceOf(document(), forecasts, own, address);
        row.path = qs(node.path);
        row.depth = depth;
        row.hasBranches = depth == 0 && node.choices.size() + node.outcomes.size() > 0;
        row.isOpen = opened_.contains(row.path);
        return row;
    });
    Q_EMIT changed();
}

} // namespace befall
