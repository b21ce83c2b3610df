#include "runtime/api/reports.h"

#include "runtime/save/world_json.h"

namespace befall::api {
namespace {

Json roleIdsOf(const Node& node) {
    Json ids = Json::array();
    for (const Role& role : node.cast) ids.push_back(role.id);
    return ids;
}

} // namespace

Json descriptionJson(const LoadedPack& pack, Index language) {
    const Rules& rules = *pack.rules;
    const Schema& schema = rules.schema();
    Json json = {{"name", schema.name}, {"stand_ins", pack.missingStandIns}};
    for (const char* list :
         {"languages", "scenarios", "variables", "kinds", "enums", "pools", "events", "formulas", "signals"})
        json[list] = Json::array();
    const auto add = [&](Json& list, const Named& named) -> Json& {
        Json& item =
            list.emplace_back(Json{{"id", named.id}, {"label", named.label.in(schema.languages[language], named.id)}});
        if (!named.data.is_null()) item["data"] = named.data;
        if (!named.image.empty()) item["image"] = named.image;
        return item;
    };
    const auto addVariables = [&](Json& list, const Table<Variable>& variables, Index first) {
        list = Json::array();
        for (Index slot = first; slot < variables.size(); ++slot) {
            Json& item = add(list, variables[slot]);
            item["type"] = schema.typeName(variables[slot].type);
            if (variables[slot].min > -limits::number) item["min"] = jsonNumber(variables[slot].min);
            if (variables[slot].max < limits::number) item["max"] = jsonNumber(variables[slot].max);
            if (const auto keys = variables[slot].keys) item["keys"] = schema.typeName(*keys);
            if (!variables[slot].icon.empty()) item["icon"] = variables[slot].icon;
        }
    };
    for (const Language& one : schema.languages) json["languages"].push_back(one.tag);
    for (const auto& scenario : rules.scenarios()) add(json["scenarios"], *scenario);
    addVariables(json["variables"], schema.variables, firstDeclaredSlot);
    for (const Kind& kind : schema.kinds) addVariables(add(json["kinds"], kind)["variables"], kind.fields, 0);
    for (const Enum& one : schema.enums)
        for (Json& values = add(json["enums"], one)["values"]; const Named& value : one.values) add(values, value);
    for (const Pool& pool : schema.pools) add(json["pools"], pool)["manual"] = pool.manual;
    for (Index position = 0; position < schema.events.size(); ++position) {
        Json& event = add(json["events"], rules.event(position).node);
        event["roles"] = roleIdsOf(rules.event(position).node);
        addVariables(event["params"], schema.events[position].params, 0);
        if (rules.event(position).isOff()) event["off"] = true;
    }
    for (const Formula& formula : schema.formulas) {
        if (!formula.value) continue;
        Json& item = add(json["formulas"], formula);
        item["external"] = formula.external;
        addVariables(item["params"], formula.params, 0);
    }
    if (schema.declaredSignals)
        for (const DeclaredSignal& signal : *schema.declaredSignals)
            addVariables(add(json["signals"], signal)["params"], signal.params, 0);
    return json;
}

Json stateJson(const World& world) {
    const State& state = world.state();
    Json json = Json::object();
    addDate(json, world.schema(), todayIn(state));
    json["ended"] = state.ended;
    json["values"] = valuesJson(world, 0);
    Json& entities = json["entities"] = Json::array();
    for (Index number = 1; number < state.entities.size(); ++number)
        if (state.isAlive(number)) entities.push_back(entityJson(world, number));
    return json;
}

Json offersJson(const World& world, Index language) {
    Json offers = Json::array();
    for (const auto& [serial, offer] : world.state().offers) {
        Json& json = offers.emplace_back(offerJson(world, serial, language));
        json["id"] = serial;
        for (Json& choice : json["choices"])
            if (const Node& own = *std::ranges::find(offer.node->choices, stringIn(choice, "id"), &Node::id);
                !own.cast.empty())
                choice["roles"] = roleIdsOf(own);
    }
    return offers;
}

Json newsJson(const World& world, Index language) {
    Json log = Json::array();
    Json emitted = Json::array();
    Json faults = Json::array();
    for (const Entry& entry : world.journal().log)
        for (const Json& signal : listIn(log.emplace_back(entryJson(world, entry, language)), "signals"))
            emitted.emplace_back(signal)["path"] = entry.node->path;
    for (const Fault& fault : world.journal().faults) faults.push_back(faultJson(fault));
    Json stopped = Json::array();
    for (const StoppedFire& one : world.journal().stoppedFires)
        stopped.push_back({{"path", one.event->path}, {"gate", gateName(one.gate)}});
    return {{"log", std::move(log)},
            {"signals", std::move(emitted)},
            {"stopped", std::move(stopped)},
            {"faults", std::move(faults)}};
}

} // namespace befall::api
