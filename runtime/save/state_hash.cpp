#include "runtime/save/save.h"

namespace befall {
namespace {

/// A sum of words, each mixed with its place. No word waits for the one before, which makes it quick.
struct Digest {
    const State& state;
    Hash place = 0;
    Hash sum = 0;

    void add(Hash word) {
        constexpr Hash oddStep = 0xd1342543de82ef95ULL;
        place += oddStep;
        sum += mix(place, word);
    }
    void addNumber(Value number) { add(std::bit_cast<Hash>(number + 0.0)); }
    void addValue(const Type& type, Value value) {
        if (type.is(Type::Base::Text) || type.is(Type::Base::Set))
            add(hashOf(state.strings.at(value)));
        else if (type.is(Type::Base::Entity) && value >= 0)
            add(state.isAlive(indexOf(value)) ? state.entities[indexOf(value)].key : 0);
        else
            addNumber(value);
    }
    void addFrame(const Node& node, const Frame& frame, Index slots) {
        add(node.place);
        for (Index slot = 0; slot < slots; ++slot) addValue(node.locals[slot].type, frame[slot]);
    }
    [[nodiscard]] Hash hashOfPlace(const Schema& schema, Place place) const {
        const Hash own = state.entities[place.entity].key + place.slot;
        return place.key == 0 ? own : mix(own, hashOf(state.keyId(schema, place)));
    }
    void addEntries(const Schema& schema, Index owner) {
        for (const KeyedValue& entry : state.entities[owner].keyed) {
            const Place where{owner, entry.slot, entry.key};
            const Type type = state.variableAt(schema, where).type;
            if (state.hasLostKey(schema, where) ||
                (type.is(Type::Base::Entity) && !state.isAlive(indexOf(entry.value))))
                continue;
            add(hashOfPlace(schema, where));
            addValue(type, entry.value);
        }
    }
    void addMark(Index key, const Mark& mark) {
        if (mark.count == 0) return;
        add(key);
        for (const double number : {mark.count, mark.lastTurn, mark.readyTurn}) addNumber(number);
    }
};

} // namespace

Hash hashWorld(const World& world) {
    const State& state = world.state();
    Digest digest{state};
    for (const Hash word : {state.seed, Hash{state.ended}, static_cast<Hash>(state.spawns), state.nextSerial})
        digest.add(word);
    for (Index number = 0; number < state.entities.size(); ++number) {
        if (number != 0 && !state.isAlive(number)) continue;
        const Entity& entity = state.entities[number];
        digest.add(entity.key + entity.kind);
        const Value* value = &state.values[entity.firstCell];
        for (const Variable& variable : state.variablesOf(world.schema(), number))
            digest.addValue(variable.type, *value++);
        digest.addEntries(world.schema(), number);
        for (const Mark& mark : entity.marks) digest.addMark(mark.key, mark);
        for (const auto& [key, count] : entity.rolls.list(state.rollKeys, state.turn())) digest.add(key + count);
    }
    for (Index key = 0; key < state.marks.size(); ++key) digest.addMark(key, state.marks[key]);
    for (Index watch = 0; watch < state.watches.size(); ++watch)
        if (const auto& own = state.watches[watch]; !own.armed && (own.entity == 0 || state.isAlive(own.entity)))
            digest.add(state.entities[own.entity].key + own.reaction);
    for (const auto& [timed, end] : state.timers) {
        if (state.hasLostKey(world.schema(), timed.first)) continue;
        digest.add(mix(digest.hashOfPlace(world.schema(), timed.first), timed.second));
        digest.addNumber(end);
    }
    for (const auto& [timed, change] : state.timedChanges) {
        if (change == 0 || state.hasLostKey(world.schema(), timed.first)) continue;
        digest.add(digest.hashOfPlace(world.schema(), timed.first));
        for (const double number : {timed.second, change}) digest.addNumber(number);
    }
    for (const auto& [key, count] : state.wordingCounts) digest.add(key + count);
    for (const auto& [serial, offer] : state.offers) {
        digest.add(serial);
        for (const auto& [passage, wording] : offer.wordings) digest.add(wording);
        digest.addNumber(offer.lastTurn.value_or(std::numeric_limits<double>::infinity()));
        digest.addFrame(*offer.node, offer.frame, sizeOf(offer.node->locals));
    }
    for (const auto& [ticket, item] : state.waiting) {
        digest.add((ticket.second * 2) + static_cast<Hash>(item.what));
        digest.addNumber(ticket.first);
        digest.addFrame(*item.node, item.frame, slotsOf(item));
    }
    return digest.sum;
}

} // namespace befall
