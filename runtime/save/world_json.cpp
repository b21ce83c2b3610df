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

/// `gold`, `ann.gold` or `ann.opinion[bob]`.
std::string changeKey(const World& world, Place place) {
    const State& state = world.state();
    return (place.entity == 0 ? "" : state.entities[place.entity].id + '.') +
           state.variableAt(world.schema(), place).id +
           (place.key == 0 ? "" : '[' + state.keyId(world.schema(), place) + ']');
}

Json changesJson(const World& world, const Entry& entry) {
    Json changes = Json::object();
    for (const Change& change : entry.changes) {
        const Type type = world.state().variableAt(world.schema(), change.place).type;
        appendMember(changes, changeKey(world, change.place),
                     type.isNumeric() ? jsonNumber(change.after - change.before)
                                      : pastValue(world, type, change.after));
    }
    return changes;
}

Json rangeJson(Range range) {
    return range.isExact() ? jsonNumber(range.low)
                           : Json{{"min", jsonNumber(range.low)}, {"max", jsonNumber(range.high)}};
}

Json foreseenJson(const World& world, const std::vector<ChoicePreview::Change>& changes) {
    Json json = Json::object();
    for (const auto& [place, by, turns] : changes) {
        const Type type = world.state().variableAt(world.schema(), place).type;
        appendMember(json, changeKey(world, place), type.isNumeric() ? rangeJson(by) : world.valueJson(type, by.low));
    }
    return json;
}

void addPreview(Json& json, const World& world, const ChoicePreview& preview) {
    addUnlessEmpty(json, "cost", foreseenJson(world, preview.cost));
    addUnlessEmpty(json, "changes", foreseenJson(world, preview.changes));
    for (const ChoicePreview& outcome : preview.outcomes) {
        Json own = {{"id", outcome.node->id}, {"percent", jsonNumber(outcome.percent)}};
        if (outcome.delay.high > 0) own["delay"] = rangeJson(outcome.delay);
        addPreview(own, world, outcome);
        json["outcomes"].push_back(std::move(own));
    }
    if (preview.hasMore) json["more"] = true;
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

Json previewJson(const World& world, const ChoicePreview& preview) {
    Json json = Json::object();
    addPreview(json, world, preview);
    return json;
}

Json offerJson(const World& world, Serial offer, Index language, bool withPreviews) {
    const OfferView view = world.view(offer);
    const Formatter format = world.formatter(language);
    const Node& node = *view.offer->node;
    Json json = {{"path", node.path}, {"roles", Json::object()}};
    for (Index slot = 0; slot < node.locals.size(); ++slot) {
        const Local& role = node.locals[slot];
        if (role.sort != Local::Sort::Role) continue;
        json["roles"][role.id] = world.valueJson(role.type, view.offer->frame[slot]);
        if (const std::string picture = world.pictureOf(indexOf(view.offer->frame[slot])); !picture.empty())
            json["role_images"][role.id] = picture;
    }
    addText(json, "title", format(view.title));
    addText(json, "text", format(view.text));
    addText(json, "image", node.image);
    if (node.required) json["required"] = true;
    if (const auto lastTurn = view.offer->lastTurn) json["last_turn"] = jsonNumber(*lastTurn);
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
        if (withPreviews) shown["preview"] = previewJson(world, previewOf(world, offer, *choice.node));
        json["choices"].push_back(std::move(shown));
    }
    return json;
}

Json valuesJson(const World& world, Index entity) {
    const Table<Variable>& variables = world.state().variablesOf(world.schema(), entity);
    Json values = Json::object();
    for (Index slot = entity == 0 ? firstDeclaredSlot : 0; slot < variables.size(); ++slot)
        appendMember(values, variables[slot].id, world.valueJson(Place{entity, slot}));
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
