#include "runtime/game/game.h"

namespace befall {
namespace {

const Json& partIn(const Json& json, const char* key, Json::value_t type) {
    const Json& part = member(json, key);
    if (!part.is_null() && part.type() != type)
        throw Refusal("wrong-type",
                      inQuotes(key) + (type == Json::value_t::array ? " must be a list." : " must be an object."));
    return part;
}

void allowOnly(const Json& json, const std::vector<std::string>& keys) {
    if (!json.is_object()) throw Refusal("wrong-type", "An object is needed, with " + join(keys, ", ") + ".");
    for (const auto& item : json.items())
        if (std::ranges::find(keys, item.key()) == keys.end())
            throw Refusal("unknown-field", "No field " + inQuotes(item.key()) + "." + suggestion(item.key(), keys));
}

void refuseDate(Place place) {
    if (place.entity == 0 && place.slot < firstDeclaredSlot)
        throw Refusal("read-only", "Only a step changes the date.");
}

} // namespace

/// All is checked before anything is changed.
struct Game::Writes {
    EntityIds added;
    std::vector<std::pair<std::string, Index>> arrivals; ///< id and kind
    std::vector<std::pair<Place, Value>> values;
    std::unordered_set<Index> listed;
    std::vector<Index> removed;
};

Value Game::read(const Json& value, const std::string& name, const Type& type, const Writes* writes) const {
    const auto refusal = [&](const std::string& why) { return Refusal("bad-value", inQuotes(name) + ": " + why); };
    if (type.is(Type::Base::Entity) && value.is_string()) {
        const auto& id = value.get_ref<const std::string&>();
        const bool isAdded = writes && writes->added.contains(id);
        const Index number = isAdded ? writes->added.at(id).first : entity(id.c_str());
        const Index kind = isAdded ? writes->added.at(id).second : world.state().entities[number].kind;
        if (kind != type.of) throw refusal(inQuotes(id) + " is of another kind.");
        return number;
    }
    const auto [result, error] = world.readValue(value, type);
    if (!error.empty()) throw refusal(error.english());
    return result;
}

Place Game::placeIn(const Table<Variable>& variables, Index number, const std::string& name,
                    const Writes* writes) const {
    const std::size_t bracket = name.ends_with(']') ? name.find('[') : std::string::npos;
    Place where{number, positionIn(variables, name.substr(0, bracket), number == 0 ? "variable" : "field")};
    if (bracket == std::string::npos) return where;
    const std::optional<Type>& keys = variables[where.slot].keys;
    if (!keys) throw Refusal("bad-value", inQuotes(variables[where.slot].id) + " has no keys.");
    const Value key = read(name.substr(bracket + 1, name.size() - bracket - 2), name, *keys, writes);
    where.key = keyOf(key, keys->is(Type::Base::Entity));
    return where;
}

void Game::planValue(Place where, const Variable& variable, const Json& value, Writes& writes) const {
    refuseDate(where);
    if (!variable.keys || where.key != 0) {
        writes.values.emplace_back(where, variable.fit(read(value, variable.id, variable.type, &writes)));
        return;
    }
    if (!value.is_object())
        throw Refusal("bad-value",
                      inQuotes(variable.id) + " holds a value for each key, so it needs a key or an object.");
    for (const auto& item : value.items()) {
        where.key =
            keyOf(read(item.key(), variable.id, *variable.keys, &writes), variable.keys->is(Type::Base::Entity));
        planValue(where, variable, item.value(), writes);
    }
}

void Game::set(Place where, const Json& value) {
    Writes writes;
    planValue(where, world.state().variableAt(world.schema(), where), value, writes);
    for (const auto& [place, planned] : writes.values) world.set(place, planned);
}

void Game::planValues(const Json& values, Index number, const Table<Variable>& variables, Writes& writes) {
    for (const auto& item : values.items()) {
        const Place where = placeIn(variables, number, item.key(), &writes);
        planValue(where, variables[where.slot], item.value(), writes);
    }
}

void Game::planEntities(const Json& entities, Writes& writes) {
    const State& state = world.state();
    const Table<Kind>& kinds = world.schema().kinds;
    std::vector<std::pair<Index, Index>> listed; // number and kind
    for (const Json& one : entities) {
        allowOnly(one, {"id", "kind", "values"});
        if (!member(one, "id").is_string()) throw Refusal("wrong-type", "An entity's \"id\" must be a string.");
        const std::string id = stringIn(one, "id");
        const Index number = find(id);
        if (number != 0) {
            if (one.contains("kind") && positionIn(kinds, stringIn(one, "kind"), "kind") != state.entities[number].kind)
                throw Refusal("bad-value", inQuotes(id) + " is of another kind.");
            listed.emplace_back(number, state.entities[number].kind);
            continue;
        }
        if (!one.contains("kind"))
            throw Refusal("unknown-name",
                          "No living entity has the id " + inQuotes(id) + ". To add one, give its kind.");
        if (id.empty() || id.find_first_of(std::string_view("#\0", 2)) != std::string::npos)
            throw Refusal("bad-id", "A new entity's id cannot be empty, or hold \"#\" or a zero.");
        listed.emplace_back(sizeOf(state.entities) + sizeOf(writes.arrivals),
                            positionIn(kinds, stringIn(one, "kind"), "kind"));
        if (!writes.added.try_emplace(id, listed.back()).second)
            throw Refusal("duplicate-id", inQuotes(id) + " is added twice.");
        writes.arrivals.emplace_back(id, listed.back().second);
    }
    if (state.livingCount + writes.arrivals.size() > limits::entities)
        throw Refusal("limit", "That would be more entities than the limit of 1,000,000.");
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const auto [number, kind] = listed[i];
        writes.listed.insert(number);
        try {
            planValues(partIn(entities[i], "values", Json::value_t::object), number, kinds[kind].fields, writes);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.code, "In " + inQuotes(stringIn(entities[i], "id")) + ": " + refusal.what());
        }
    }
}

void Game::write(const Json& changes) {
    allowOnly(changes, {"values", "entities", "remove"});
    Writes writes;
    planEntities(partIn(changes, "entities", Json::value_t::array), writes);
    planValues(partIn(changes, "values", Json::value_t::object), 0, world.schema().variables, writes);
    for (const Json& id : partIn(changes, "remove", Json::value_t::array)) {
        if (!id.is_string()) throw Refusal("wrong-type", "\"remove\" must be a list of ids.");
        writes.removed.push_back(entity(id.get_ref<const std::string&>().c_str()));
        if (writes.listed.contains(writes.removed.back()))
            throw Refusal("duplicate-id", id.dump() + " is both written and removed. To replace it, remove it first.");
    }
    world.act([&](Engine& engine) {
        for (const auto& [id, kind] : writes.arrivals) engine.state.addEntity(world.rules(), kind, id);
        for (const auto& [where, value] : writes.values) engine.effects.store(where, value);
        for (const Index number : writes.removed) engine.effects.remove(number);
        engine.effects.finishRemovals();
        engine.settle();
        return true;
    });
}

} // namespace befall
