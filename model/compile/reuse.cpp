#include "model/compile/reuse.h"

#include "runtime/base/names.h"

namespace befall {
namespace {

/// Of the fields that events are checked against.
Hash hashOfInvalidating(const Json& json, Owners owner) {
    Hash hash = 0;
    eachField(json, owner, "", [&](const FieldSpec& field, const Json& value, const std::string& pointer) {
        if (field.invalidates != FieldSpec::Invalidates::Events) return;
        hash += hashOf(pointer + (field.holds == 0 || field.isCode() ||
                                          (field.key == "params" && owner == owners::Event) || value.is_primitive()
                                      ? value.dump()
                                      : ""));
        for (std::size_t i = 0; field.holds != 0 && value.is_array() && i < value.size(); ++i)
            hash += hashOf(childPointer(pointer, i) + (value[i].is_object() ? "" : value[i].dump()));
    });
    return hash;
}

Hash variableFingerprint(const Compiled& compiled, Index slot) {
    const Table<Variable>& variables = compiled.schema->variables;
    if (slot >= variables.size()) return 0;
    const Json& head = compiled.unit(headFile)->file->json();
    return hashOfInvalidating(head.at(Json::json_pointer(variables[slot].pointer)), owners::Variable);
}

} // namespace

Hash outlineFingerprint(const File& event) { return event.error ? 0 : hashOfInvalidating(event.json(), owners::Event); }

Hash declarationsFingerprint(Json head) {
    head.erase("variables");
    return hashOfInvalidating(head, owners::Project);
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

ReusableUnits::ReusableUnits(const Compiled& previous, const Compiled& next, const Project& project)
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
    if (previous.unit(headFile)->file == next.unit(headFile)->file) return;
    const Table<Variable>& before = previous.schema->variables;
    for (Index slot = firstDeclaredSlot; slot < std::max(before.size(), schema_.variables.size()); ++slot) {
        if (variableFingerprint(previous, slot) == variableFingerprint(next, slot)) continue;
        if (slot < before.size()) noteChangedVariable(before[slot].id);
        if (slot < schema_.variables.size()) noteChangedVariable(schema_.variables[slot].id);
    }
    // Formulas are inlined, and a pool's conditions are checked with those of its events.
    hasSameFormulas_ = hasSameFormulas_ && !meetsChangedVariable(previous.unit(headFile)->report) &&
                       !meetsChangedVariable(next.unit(headFile)->report);
}

void ReusableUnits::noteChangedVariable(const std::string& id) {
    arguments_.insert(underscored(id));
    for (const std::size_t end : wordEnds(id, '.')) {
        const std::string prefix = id.substr(0, end);
        names_.insert(prefix);
        for (const Enum& one : schema_.enums)
            if (one.values.find(prefix)) names_.insert(one.id + '.' + prefix);
    }
}

bool ReusableUnits::meetsChangedVariable(const Report& report) const {
    const auto isName = [&](const std::string& id) { return names_.contains(id); };
    const auto meets = [&](const Use& use) {
        const auto isArgument = [&](std::size_t end) { return arguments_.contains(use.argument.substr(0, end)); };
        return isName(use.id) || std::ranges::any_of(wordEnds(use.argument, '_'), isArgument);
    };
    return !names_.empty() && (std::ranges::any_of(report.locals, isName) || std::ranges::any_of(report.uses, meets));
}

// One with a problem may have named an event that has now come to be.
bool ReusableUnits::includes(const Unit& unit, Index position) const {
    if (!hasSameFormulas_ || position == noIndex || !unit.event || !unit.report.problems.empty()) return false;
    const auto draws = [](const Use& use) { return use.subject == Subject::Pool && use.access == Access::Fire; };
    if (unit.report.novelties > 0 && std::ranges::any_of(unit.report.uses, draws))
        return false; // `with` knows the pool's events
    const EventOutline& outline = schema_.events[position];
    return unit.event->node.event == position && unit.event->node.place == outline.path &&
           (outline.roles.empty() || unit.event->firstRoleMark == outline.firstRoleMark) &&
           (unit.mentions & moved_).none() && !meetsChangedVariable(unit.report);
}

} // namespace befall
