#include "model/editor/canvas/event_map.h"

#include "model/editor/document/navigation.h"

namespace befall {

void EventMap::refresh() {
    if (document().isCompiling() && map_) return; // it is asked again when that is done
    options_.centre = options_.scope == "all" ? "" : root();
    // In steps, so that cards keep their places while the panes are only nudged.
    options_.aspect = std::clamp(std::round(2 * camera()->room().width() / camera()->room().height()) / 2, 0.5, 4.0);
    const Document::Snapshot snapshot = document().snapshot();
    const bool isSameLanguage = !assignIfChanged(language_, QLocale().name());
    if (asked_.first.lock() == snapshot.compiled && asked_.second == options_ && isSameLanguage) {
        mark();
        return;
    }
    asked_ = {snapshot.compiled, options_};
    worker_.start([this, snapshot, options = options_](const std::atomic<bool>& /*cancelled*/) {
        const auto map = std::make_shared<MapScene>(snapshot, options);
        map->draw();
        return [this, map, options] { take(map, options); };
    });
    Q_EMIT optionsChanged();
    Q_EMIT busyChanged();
}

void EventMap::take(const std::shared_ptr<MapScene>& map, const MapOptions& options) {
    constexpr double readableZoom = 0.45;
    const MapOptions before = std::exchange(shownOptions_, options);
    const bool isElsewhere =
        before.scope != options.scope || (options.scope == "group" ? groupOf(before.centre) != groupOf(options.centre)
                                                                   : before.centre != options.centre);
    const std::shared_ptr<MapScene> old = std::exchange(map_, map);
    show({map, &map->scene});
    worker_.discard(old);
    if (isElsewhere) camera()->follow(options.scope == "all" ? 0 : readableZoom);
    Q_EMIT busyChanged();
}

void EventMap::followFocus() {
    mark();
    if (options_.scope != "all" && options_.centre != root()) refresh();
}

void EventMap::setScope(const QString& scope) {
    options_.scope = scope;
    Focus focus = document().focus();
    focus.root = focus.node.file;
    document().setFocus(focus);
    update();
    Q_EMIT optionsChanged();
}

void EventMap::enter() { singleton<Navigation>().setView("event"); }

} // namespace befall
