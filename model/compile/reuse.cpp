#include "model/compile/reuse.h"

#include <set>

namespace befall {
namespace {

Hash outlineOf(const Json& node) {
    Hash hash = 0;
    for (const char* key : {"id", "was", "pool", "kind"})
        if (const Json& value = member(node, key); !value.is_null())
            hash = mix(mix(hash, hashOf(key)),
                       hashOf(value.is_string() ? value.get_ref<const std::string&>() : '\0' + value.dump()));
    for (const char* list : {"cast", "outcomes", "choices"}) {
        hash = mix(hash, hashOf(list));
        for (const Json& child : listIn(node, list)) hash = mix(hash, outlineOf(child));
    }
    return hash;
}

} // namespace

Hash outlineFingerprint(const File& event) { return event.error ? 0 : outlineOf(event.json()); }

Hash declarationsFingerprint(const Json& head) {
    static const std::set<std::string> unseen = {"name",  "label", "note", "icon",  "data",
                                                 "start", "min",   "max",  "limit", "nothing"};
    if (!head.is_structured()) return hashOf(head.dump());
    Hash hash = head.is_array() ? 1 : 2;
    for (auto item = head.begin(); item != head.end(); ++item) {
        if (head.is_array())
            hash = mix(hash, declarationsFingerprint(*item));
        else if (!unseen.contains(item.key()))
            hash = mix(mix(hash, hashOf(item.key())), item.key() == "values" && item->is_object()
                                                          ? hashOf(item->dump())
                                                          : declarationsFingerprint(*item));
    }
    return hash;
}

std::vector<std::string> inKeptOrder(const std::vector<std::string>& before, const std::vector<std::string>& files) {
    std::vector<std::string> order(files.size());
    std::vector<bool> isPlaced(files.size());
    for (std::size_t i = 0; i < std::min(before.size(), files.size()); ++i) {
        const auto found = std::ranges::lower_bound(files, before[i]);
        if (found == files.end() || *found != before[i]) continue;
        order[i] = before[i];
        isPlaced[static_cast<std::size_t>(found - files.begin())] = true;
    }
    auto gap = order.begin();
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (isPlaced[i]) continue;
        gap = std::find(gap, order.end(), "");
        *gap = files[i];
    }
    return order;
}

Survivors::Survivors(const Compiled& previous, const Compiled& next, const Project& project)
    : schema_(*next.schema), hasSameFormulas_(std::ranges::equal(previous.schema->formulas, schema_.formulas, {},
                                                                 &Formula::stage, &Formula::stage)) {
    for (Index i = 0; i < previous.eventFiles.size(); ++i) {
        const std::string& path = previous.eventFiles[i];
        const Unit& unit = *previous.unit(path);
        const bool stays = i < next.eventFiles.size() && next.eventFiles[i] == path &&
                           schema_.events[i].path == previous.schema->events[i].path &&
                           (unit.file == project.find(path) || unit.outline == outlineFingerprint(*project.find(path)));
        if (!stays) moved_.set(mentionBit(previous.schema->events[i].id));
    }
}

// One with a problem may have named an event that has now come to be.
bool Survivors::includes(const Unit& unit, Index position) const {
    if (!hasSameFormulas_ || position == noIndex || !unit.event || !unit.report.problems.empty()) return false;
    const EventOutline& outline = schema_.events[position];
    return unit.event->node.event == position && unit.event->node.place == outline.path &&
           (outline.roles.empty() || unit.event->firstRoleMark == outline.firstRoleMark) &&
           (unit.mentions & moved_).none();
}

} // namespace befall
