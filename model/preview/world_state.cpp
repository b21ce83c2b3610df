#include "model/preview/world_state.h"

#include "model/edit/edits.h"
#include "runtime/save/world_json.h"

namespace befall {

std::optional<Place> placeOf(const World& world, const std::string& entity, const std::string& variable) {
    const Index number = world.findEntity(entity);
    const Table<Variable>& variables = world.state().variablesOf(world.schema(), number);
    const std::size_t bracket = variable.find('[');
    const auto slot = variables.findEvenIfRenamed(variable.substr(0, bracket));
    if (!slot || (number == 0 && !entity.empty())) return std::nullopt;
    const std::optional<Type>& keys = variables[*slot].keys;
    if (keys.has_value() != (bracket != std::string::npos)) return std::nullopt;
    if (!keys) return Place{number, *slot};
    const auto [key, error] = world.readValue(variable.substr(bracket + 1, variable.size() - bracket - 2), *keys);
    return error.empty() ? std::optional(Place{number, *slot, keyOf(key, keys->is(Type::Base::Entity))}) : std::nullopt;
}

Json scenarioFrom(const World& world) {
    const State& state = world.state();
    const Schema& schema = world.schema();
    std::unordered_map<std::string, std::string> ids; // a spawned entity's `unit#3` is no id for a file
    for (Index number = 1; number < state.entities.size(); ++number) {
        const std::string& id = state.entities[number].id;
        ids[id] =
            id.find('#') == std::string::npos ? id : freeId(idFromWords(id, "entity"), [&](const std::string& other) {
                return world.findEntity(other) != 0;
            });
    }
    const auto valuesOf = [&](Index number, const Table<Variable>& variables) {
        Json values = valuesJson(world, number);
        for (Index slot = number == 0 ? firstDeclaredSlot : 0; slot < variables.size(); ++slot) {
            Json& value = values[variables[slot].id];
            const auto spelled = [&](const Json& own, const Type& type) {
                return type.is(Type::Base::Entity) ? Json(ids[own.get<std::string>()]) : own;
            };
            const Variable& variable = variables[slot];
            if (variable.keys ? value.empty() : value.is_null() || state.at({number, slot}) == variable.start) {
                values.erase(variable.id);
            } else if (variable.keys) {
                Json entries = Json::object();
                for (const auto& item : value.items())
                    appendMember(entries, spelled(item.key(), *variable.keys), spelled(item.value(), variable.type));
                value = std::move(entries);
            } else {
                value = spelled(value, variable.type);
            }
        }
        return values;
    };
    Json json = {{"values", valuesOf(0, schema.variables)}};
    if (schema.seasons) {
        json["year"] = jsonNumber(state.values[yearSlot]);
        json["season"] = world.valueJson(schema.variables[seasonSlot].type, state.values[seasonSlot]);
    }
    for (Index number = 1; number < state.entities.size(); ++number) {
        const Kind& kind = schema.kinds[state.entities[number].kind];
        if (state.isAlive(number))
            json["entities"].push_back(
                {{"id", ids[state.entities[number].id]}, {"kind", kind.id}, {"values", valuesOf(number, kind.fields)}});
    }
    return json;
}

} // namespace befall
