#include "runtime/world/state.h"

#include <functional>

namespace befall {
namespace {

/// Visits each value that is an entity.
void eachReference(State& state, const Schema& schema, const std::function<void(Index owner, Value& entity)>& visit) {
    const auto inFrame = [&](const Node& node, Frame& frame, Index slots) {
        for (Index slot = 0; slot < slots; ++slot)
            if (node.locals[slot].type.is(Type::Base::Entity) && frame[slot] > 0) visit(0, frame[slot]);
    };
    for (Index owner = 0; owner < state.entities.size(); ++owner) {
        Index cell = state.entities[owner].firstCell;
        for (const Variable& variable : state.variablesOf(schema, owner)) {
            if (variable.type.is(Type::Base::Entity)) visit(owner, state.values[cell]);
            ++cell;
        }
        for (KeyedValue& entry : state.entities[owner].keyed)
            if (state.variableAt(schema, {owner, entry.slot}).type.is(Type::Base::Entity)) visit(owner, entry.value);
    }
    for (auto& [serial, offer] : state.offers) inFrame(*offer.node, offer.frame, sizeOf(offer.node->locals));
    for (auto& [ticket, item] : state.waiting) inFrame(*item.node, item.frame, slotsOf(item));
}

void dropLostKeys(State& state, const Schema& schema) {
    for (Index owner = 0; owner < state.entities.size(); ++owner)
        std::erase_if(state.entities[owner].keyed, [&](const KeyedValue& entry) {
            return (owner != 0 && !state.isAlive(owner)) || state.hasLostKey(schema, {owner, entry.slot, entry.key});
        });
    const auto isLost = [&](const auto& timed) { return state.hasLostKey(schema, timed.first.first); };
    std::erase_if(state.timers, isLost);
    std::erase_if(state.timedChanges, isLost);
}

/// While the entities still stand at their old numbers.
void renumberPlaces(State& state, const Schema& schema, const std::vector<Index>& numbers) {
    const auto moved = [&](Place place) {
        const bool isOfEntity = state.variableAt(schema, place).keys.value_or(Type()).is(Type::Base::Entity);
        return Place{numbers[place.entity], place.slot, isOfEntity ? numbers[place.key] : place.key};
    };
    const auto renumber = [&](auto& timed) {
        std::remove_reference_t<decltype(timed)> kept;
        for (const auto& [key, value] : timed) kept[{moved(key.first), key.second}] = value;
        timed = std::move(kept);
    };
    renumber(state.timers);
    renumber(state.timedChanges);
    for (Index owner = 0; owner < state.entities.size(); ++owner)
        for (KeyedValue& entry : state.entities[owner].keyed) entry.key = moved({owner, entry.slot, entry.key}).key;
}

} // namespace

// The order stays, since dice and ties go by it.
void State::renumberEntities(const Schema& schema) {
    dropLostKeys(*this, schema);
    std::vector<Index> numbers(entities.size(), noIndex);
    numbers[0] = 0;
    eachReference(*this, schema, [&](Index owner, Value& entity) {
        if (owner != 0 && !isAlive(owner)) entity = 0;
        numbers[indexOf(entity)] = 0;
    });
    Index count = 0;
    for (Index old = 0; old < numbers.size(); ++old)
        if (numbers[old] == 0 || isAlive(old)) numbers[old] = count++;
    eachReference(*this, schema, [&](Index /*owner*/, Value& entity) { entity = numbers[indexOf(entity)]; });
    renumberPlaces(*this, schema, numbers);

    std::vector<Index> cells(values.size(), noIndex);
    std::vector<Entity> keptEntities;
    std::vector<Value> keptValues;
    Index watchCount = 0;
    for (Index old = 0; old < numbers.size(); ++old) {
        if (numbers[old] == noIndex) continue;
        const bool isLast = old + 1 == entities.size();
        const Index endCell = isLast ? sizeOf(values) : entities[old + 1].presenceCell();
        const Index ownWatches = (isLast ? watches.size() : entities[old + 1].firstWatch) - entities[old].firstWatch;
        Entity& entity = keptEntities.emplace_back(std::move(entities[old]));
        for (Index cell = old == 0 ? 0 : entity.presenceCell(); cell < endCell; ++cell) {
            cells[cell] = sizeOf(keptValues);
            keptValues.push_back(values[cell]);
        }
        entity.firstCell = sizeOf(keptValues) - (endCell - entity.firstCell);
        entity.firstWatch = watchCount;
        watchCount += ownWatches;
    }
    entities = std::move(keptEntities);
    values = std::move(keptValues);
    watches.renumber(numbers, cells);
    referrers = Referrers();
    ++renumberings;

    for (std::vector<Index>& list : living)
        for (Index& entity : list) entity = numbers[entity];
    decltype(oldestIds) keptIds;
    for (const auto& [old, id] : oldestIds)
        if (numbers[old] != noIndex) keptIds[numbers[old]] = id;
    oldestIds = std::move(keptIds);
}

} // namespace befall
