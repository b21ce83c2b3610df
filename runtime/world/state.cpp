#include "runtime/world/state.h"

namespace befall {

State::State(const Rules& rules, Hash startSeed, StringPool startStrings, std::vector<Value> variables)
    : seed(startSeed), strings(std::move(startStrings)), values(std::move(variables)), entities(1),
      living(rules.schema().kinds.size()), marks(rules.schema().markCount) {
    for (const Index reaction : rules.reactionsOf(std::nullopt)) watches.add(reaction, 0);
}

Mark State::markOf(Index entity, Index key) const {
    if (entity == 0) return marks[key];
    const std::vector<Mark>& own = entities[entity].marks;
    const auto found = std::ranges::lower_bound(own, key, {}, &Mark::key);
    return found != own.end() && found->key == key ? *found : Mark{};
}

Mark& State::writableMark(Index entity, Index key) {
    if (entity == 0) return marks[key];
    std::vector<Mark>& own = entities[entity].marks;
    const auto found = std::ranges::lower_bound(own, key, {}, &Mark::key);
    return found != own.end() && found->key == key ? *found : *own.insert(found, Mark{key});
}

Index State::addEntity(const Rules& rules, Index kind, std::string id) {
    const Kind& declared = rules.schema().kinds[kind];
    const Index number = sizeOf(entities);
    Entity& entity = entities.emplace_back();
    entity.kind = kind;
    const std::size_t hash = id.find('#');
    entity.key = hashOf(hash == std::string::npos ? id : declared.oldestId() + id.substr(hash));
    entity.id = std::move(id);
    values.resize(values.size() + 2);
    entity.firstCell = sizeOf(values);
    for (const Variable& field : declared.fields) values.push_back(field.start);
    entity.firstWatch = watches.size();
    for (const Index reaction : rules.reactionsOf(kind)) watches.add(reaction, number);
    living[kind].push_back(number);
    ++livingCount;
    watches.topicChanged(declared.firstTopic);
    return number;
}

void State::countOffer(const Rules& rules, const Offer& offer, bool open) {
    const Event& event = rules.event(offer.node->event);
    const auto count = [&](Index entity, Index key) {
        Mark& mark = writableMark(entity, key);
        mark.open = open ? mark.open + 1 : mark.open - 1;
        watches.topicChanged(rules.schema().kindTopicCount + key);
        if (entity != 0) watches.cellChanged(entities[entity].marksCell());
    };
    count(0, event.node.place);
    for (Index role = 0; role < event.node.cast.size(); ++role)
        if (offer.frame[role] > 0) count(indexOf(offer.frame[role]), event.firstRoleMark + role);
}

void State::engage(const Node& node, const Frame& frame, Index slots) {
    for (Index slot = 0; slot < slots; ++slot)
        if (node.locals[slot].sort == Local::Sort::Role && frame[slot] > 0)
            entities[indexOf(frame[slot])].engaged = true;
}

} // namespace befall
