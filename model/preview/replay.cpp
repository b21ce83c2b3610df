#include "model/preview/replay.h"

#include "model/edit/edits.h"
#include "model/forecast/setup.h"
#include "runtime/save/world_json.h"

namespace befall {
namespace {

std::vector<Index> entitiesOf(const World& world, const std::vector<std::string>& ids) {
    std::vector<Index> entities;
    entities.reserve(ids.size());
    for (const std::string& id : ids) entities.push_back(world.findEntity(id));
    return entities;
}

} // namespace

Replay::Replay(const std::shared_ptr<const Rules>& rules, const Script& script, Observer observer)
    : world(rules,
            {.scenario = rules->findScenario(script.scenario), .seed = script.seed, .observer = std::move(observer)}),
      valuesBefore(world.state().values) {
    constexpr std::size_t entriesKept = 5000; // more than the preview shows, and little memory if content runs away
    world.journal().entriesKept = entriesKept;
}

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

std::vector<std::string> roleIds(const World& world, const Offer& offer) {
    std::vector<std::string> ids;
    for (Index slot = 0; slot < offer.node->locals.size(); ++slot)
        if (offer.node->locals[slot].sort == Local::Sort::Role)
            ids.push_back(world.state().entities[indexOf(offer.frame[slot])].id);
    return ids;
}

bool Replay::answer(const Input& input) {
    const Node* choice = world.rules().findNode(input.path, true);
    for (const auto& [serial, offer] : world.state().offers) {
        const bool isOwn = std::ranges::any_of(offer.node->choices, [&](const Node& own) { return &own == choice; });
        if (isOwn && roleIds(world, offer) == input.roles)
            return world.answer(serial, choice->id, entitiesOf(world, input.targets));
    }
    return false;
}

bool Replay::fire(const Input& input) {
    const Node* node = world.rules().findNode(input.path, true);
    if (!node) return false;
    std::vector<Index> forced;
    for (std::string path = node->path; path.find('.') != std::string::npos; path.resize(path.rfind('.')))
        forced.push_back(world.schema().findPath(path).value_or(noIndex));
    return world.force(node->event, entitiesOf(world, input.roles), forced);
}

bool Replay::apply(const Input& input) {
    if (input.kind == Input::Kind::Answer) return answer(input);
    if (input.kind == Input::Kind::Fire) return fire(input);
    if (input.kind == Input::Kind::AnswerAll) {
        player_ = playerNamed(input.player, world.schema()).value_or(Player());
        player_->answerOffers(world);
        return true;
    }
    const auto place = placeOf(world, input.entity, input.variable);
    if (!place) return false;
    const auto [value, error] = world.readValue(input.value, world.state().variableAt(world.schema(), *place).type);
    if (error.empty()) world.set(*place, value);
    return error.empty();
}

void Replay::advance(const Script& script, const std::atomic<bool>& cancelled) {
    while (!cancelled) {
        for (; inputCount < script.inputCount && script.inputs[inputCount].turn <= world.state().turn(); ++inputCount)
            if (!apply(script.inputs[inputCount])) skipped.push_back(script.inputs[inputCount]);
        if (world.state().turn() >= script.turn) return;
        std::vector<Value> before = world.state().values;
        if (!(player_ ? player_->step(world) : world.step())) return;
        player_.reset();
        valuesBefore = std::move(before);
    }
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
