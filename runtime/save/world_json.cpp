#include "runtime/save/world_json.h"

namespace befall {
namespace {

void addText(Json& json, const char* key, const std::string& text) {
    if (!text.empty()) json[key] = text;
}

/// A log names entities as they were, so also those that are gone by now.
Json pastValue(const World& world, const Type& type, Value value) {
    if (type.is(Type::Base::Entity) && value > 0) return world.state().entities[indexOf(value)].id;
    return world.valueJson(type, value);
}

Json changesJson(const World& world, const Entry& entry) {
    Json changes = Json::object();
    for (const Change& change : entry.changes) {
        const Variable& variable = world.state().variableAt(world.schema(), change.place);
        const std::string owner = change.place.entity == 0 ? "" : world.state().entities[change.place.entity].id + '.';
        appendMember(changes, owner + variable.id,
                     variable.type.isNumeric() ? jsonNumber(change.after - change.before)
                                               : pastValue(world, variable.type, change.after));
    }
    return changes;
}

Json signalsJson(const World& world, const Entry& entry) {
    Json all = Json::array();
    for (const Signal& signal : entry.emitted) {
        Json values = Json::array();
        for (const auto& argument : signal.statement->arguments)
            values.push_back(pastValue(world, argument.value.type, signal.values[argument.index]));
        all.push_back({{"id", signal.statement->signal}, {"values", std::move(values)}});
    }
    return all;
}

} // namespace

void addUnlessEmpty(Json& json, const char* key, Json part) {
    if (!part.empty()) json[key] = std::move(part);
}

void addDate(Json& json, const Schema& schema, const Date& date) {
    json["turn"] = jsonNumber(date.turn);
    if (!schema.seasons) return;
    json["year"] = jsonNumber(date.year);
    json["season"] = schema.enums[*schema.seasons].values[date.season].id;
}

Json entityIdsJson(const World& world, const std::vector<Index>& entities) {
    Json ids = Json::array();
    for (const Index entity : entities) ids.push_back(world.state().entities[entity].id);
    return ids;
}

Json offerJson(const World& world, Serial offer, Index language) {
    const OfferView view = world.view(offer);
    const Formatter format = world.formatter(language);
    const Node& node = *view.offer->node;
    Json json = {{"path", node.path}, {"roles", Json::object()}};
    for (Index slot = 0; slot < node.locals.size(); ++slot)
        if (node.locals[slot].sort == Local::Sort::Role)
            json["roles"][node.locals[slot].id] = world.valueJson(node.locals[slot].type, view.offer->frame[slot]);
    addText(json, "title", format(view.title));
    addText(json, "text", format(view.text));
    addText(json, "image", node.image);
    if (node.required) json["required"] = true;
    addUnlessEmpty(json, "data", node.data);
    json["choices"] = Json::array();
    for (const ChoiceView& choice : view.choices) {
        const std::string label = format(choice.label);
        Json shown = {{"id", choice.node->id},
                      {"label", label.empty() ? choice.node->id : label},
                      {"available", choice.available}};
        addText(shown, "hint", format(choice.hint));
        addText(shown, "reason", format(choice.reason));
        addUnlessEmpty(shown, "targets", entityIdsJson(world, world.targets(view.serial, *choice.node)));
        addUnlessEmpty(shown, "data", choice.node->data);
        json["choices"].push_back(std::move(shown));
    }
    return json;
}

Json valuesJson(const World& world, Index entity) {
    const Table<Variable>& variables = world.state().variablesOf(world.schema(), entity);
    Json values = Json::object();
    for (Index slot = entity == 0 ? firstDeclaredSlot : 0; slot < variables.size(); ++slot)
        appendMember(values, variables[slot].id,
                     world.valueJson(variables[slot].type, world.state().at({entity, slot})));
    return values;
}

Json entryJson(const World& world, const Entry& entry, Index language) {
    const Formatter format = world.formatter(language);
    const Node& node = *entry.node;
    Json json = Json::object();
    constexpr std::size_t mostFields = 18;
    json.get_ref<Json::object_t&>().reserve(mostFields);
    addDate(json, world.schema(), entry.date);
    json["path"] = node.path;
    for (const auto& [slot, entity] : entry.roles)
        json["roles"][node.locals[slot].id] = pastValue(world, node.locals[slot].type, entity);
    addText(json, "label", format(entry.label));
    addText(json, "title", format(entry.title));
    addText(json, "text", format(entry.text));
    addText(json, "image", node.image);
    if (node.tone != Tone::Neutral) json["tone"] = node.tone == Tone::Good ? "good" : "bad";
    if (node.hidden) json["hidden"] = true;
    json["changes"] = changesJson(world, entry);
    addUnlessEmpty(json, "signals", signalsJson(world, entry));
    addUnlessEmpty(json, "spawned", entityIdsJson(world, entry.spawned));
    addUnlessEmpty(json, "removed", entityIdsJson(world, entry.removed));
    if (!node.data.is_null()) json["data"] = node.data;
    return json;
}

Json entityJson(const World& world, Index entity) {
    const Entity& own = world.state().entities[entity];
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(3);
    json["id"] = own.id;
    json["kind"] = world.schema().kinds[own.kind].id;
    json["values"] = valuesJson(world, entity);
    return json;
}

Json faultJson(const Fault& fault) {
    return {{"turn", jsonNumber(fault.turn)},
            {"path", fault.path},
            {"expression", fault.expression},
            {"message", fault.message.english()}};
}

Json droppedJson(const Dropped& dropped) {
    return {{"what", dropped.what}, {"id", dropped.id}, {"message", dropped.message.english()}};
}

} // namespace befall
