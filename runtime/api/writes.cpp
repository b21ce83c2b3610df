#include "runtime/api/game.h"

namespace befall::api {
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

Value Game::read(const Json& value, const Variable& variable, const Writes& writes) {
    const auto refusal = [&](const std::string& why) {
        return Refusal("bad-value", inQuotes(variable.id) + ": " + why);
    };
    if (variable.type.is(Type::Base::Entity) && value.is_string()) {
        const auto& id = value.get_ref<const std::string&>();
        const auto added = writes.added.find(id);
        const Index number = added == writes.added.end() ? entity(id.c_str()) : added->second.first;
        const Index kind = added == writes.added.end() ? world.state().entities[number].kind : added->second.second;
        if (kind != variable.type.of) throw refusal(inQuotes(id) + " is of another kind.");
        return number;
    }
    const auto [result, error] = world.readValue(value, variable.type);
    if (!error.empty()) throw refusal(error.english());
    return variable.fit(result);
}

void Game::set(Place where, const Json& value) {
    refuseDate(where);
    world.set(where, read(value, world.state().variableAt(world.schema(), where), {}));
}

void Game::planValues(const Json& values, Index number, const Table<Variable>& variables, Writes& writes) {
    for (const auto& item : values.items()) {
        const Place where{number, positionIn(variables, item.key(), number == 0 ? "variable" : "field")};
        refuseDate(where);
        writes.values.emplace_back(where, read(item.value(), variables[where.slot], writes));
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

} // namespace befall::api
