#include "runtime/world/state.h"

namespace befall {

State::State(const Rules& rules, Hash startSeed, StringPool startStrings, std::vector<Value> variables)
    : seed(startSeed), strings(std::move(startStrings)), values(std::move(variables)), entities(1),
      living(rules.schema().kinds.size()), departed(living.size()), marks(rules.schema().markCount) {
    entities[0].status = Entity::Status::Gone;
    for (const Index reaction : rules.reactionsOf(std::nullopt)) watches.add(reaction, 0);
}

const Mark& State::markOf(Index entity, Index key) const {
    static constexpr Mark blank;
    if (entity == 0) return marks[key];
    const std::vector<Mark>& own = entities[entity].marks;
    const auto found = std::ranges::lower_bound(own, key, {}, &Mark::key);
    return found != own.end() && found->key == key ? *found : blank;
}

[[gnu::noinline]] Mark& State::markOfEntity(Index entity, Index key) {
    std::vector<Mark>& own = entities[entity].marks;
    const auto found = std::ranges::lower_bound(own, key, {}, &Mark::key);
    return found != own.end() && found->key == key ? *found : *own.insert(found, Mark{key});
}

[[gnu::noinline]] Value State::keyedAt(Place place) const {
    const std::vector<KeyedValue>& own = entities[place.entity].keyed;
    const std::pair sought(place.slot, place.key);
    const auto found = std::ranges::lower_bound(own, sought, {}, &KeyedValue::order);
    return found != own.end() && found->order() == sought ? found->value : values[cellOf(place)];
}

[[gnu::noinline]] void State::put(Place place, Value value) {
    Value& cell = values[cellOf(place)];
    if (place.key == 0) {
        cell = value;
        return;
    }
    std::vector<KeyedValue>& own = entities[place.entity].keyed;
    const KeyedValue entry{place.slot, place.key, value};
    const auto found = std::ranges::lower_bound(own, entry.order(), {}, &KeyedValue::order);
    if (found == own.end() || found->order() != entry.order()) {
        if (value != cell) own.insert(found, entry);
    } else if (value == cell) {
        own.erase(found);
    } else {
        *found = entry;
    }
}

std::span<const KeyedValue> State::entriesOf(Index entity, Index slot) const {
    return std::ranges::equal_range(entities[entity].keyed, slot, {}, &KeyedValue::slot);
}

const std::string& State::keyId(const Schema& schema, Place place) const {
    const Type keys = variableAt(schema, place).keys.value_or(Type());
    return keys.is(Type::Base::Entity) ? entities[place.key].id : schema.enums[keys.of].values[place.key - 1].id;
}

Index State::addEntity(const Rules& rules, Index kind, std::string id, const std::string& oldestId) {
    const Kind& declared = rules.schema().kinds[kind];
    const Index number = sizeOf(entities);
    Entity& entity = entities.emplace_back();
    entity.kind = kind;
    const std::size_t hash = id.find('#');
    entity.key = hashOf(hash == std::string::npos ? id : declared.oldestId() + id.substr(hash));
    if (!oldestId.empty() && oldestId != id) {
        oldestIds[number] = oldestId;
        entity.key = hashOf(oldestId);
    }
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

std::int64_t State::dropDeparted(Index kind) {
    std::vector<Index>& gone = departed[kind];
    if (gone.empty()) return 0;
    std::ranges::sort(gone);
    std::vector<Index>& list = living[kind];
    auto gap = std::ranges::lower_bound(list, gone.front());
    const std::int64_t moved = list.end() - gap;
    auto kept = gap;
    for (std::size_t next = 1; next <= gone.size(); ++next) {
        const auto end = next < gone.size() ? std::lower_bound(gap, list.end(), gone[next]) : list.end();
        kept = std::copy(gap + 1, end, kept);
        gap = end;
    }
    list.erase(kept, list.end());
    gone.clear();
    return moved;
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

void State::addOffer(const Rules& rules, Serial serial, Offer offer, OpenOffers::node_type spare) {
    engage({isOffer, serial}, *offer.node, offer.frame, sizeOf(offer.node->locals));
    countOffer(rules, offer, true);
    if (spare.empty()) {
        offers.emplace_hint(offers.end(), serial, std::move(offer));
        return;
    }
    spare.key() = serial;
    spare.mapped() = std::move(offer);
    offers.insert(offers.end(), std::move(spare));
}

void State::addWaiting(Ticket ticket, Waiting item) {
    engage(ticket, *item.node, item.frame, slotsOf(item));
    waiting.emplace(ticket, std::move(item));
}

void State::engage(Ticket ticket, const Node& node, const Frame& frame, Index slots) {
    for (Index slot = 0; slot < slots; ++slot) {
        if (node.locals[slot].sort != Local::Sort::Role || frame[slot] <= 0) continue;
        std::vector<Ticket>& tickets = entities[indexOf(frame[slot])].tickets;
        if (tickets.size() == tickets.capacity()) {
            std::erase_if(tickets, [&](const Ticket& old) {
                return old != ticket && !(old.first == isOffer ? offers.contains(old.second) : waiting.contains(old));
            });
            tickets.reserve(tickets.size() * 2); // or a list that stays nearly full would be swept every time
        }
        tickets.push_back(ticket);
    }
}

} // namespace befall
