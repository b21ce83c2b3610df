#include "model/editor/forms/given.h"

#include "runtime/rules/value_json.h"

namespace befall {

std::optional<std::vector<Givable>> givableTo(const Schema& schema, const Shape& effect) {
    std::vector<Givable> all;
    const auto add = [&](Givable one) {
        if (std::ranges::count(all, one.name, &Givable::name) == 0) all.push_back(std::move(one));
    };
    const auto addEvent = [&](const EventOutline& event, std::size_t firstRole) {
        for (std::size_t i = firstRole; i < event.roles.size(); ++i) add({event.roles[i].id, event.roles[i].type});
        for (const Variable& param : event.params) add({param.id, param.type, &param});
    };
    if (effect.kind == Shape::Kind::Fire) {
        const auto event = schema.events.find(effect.subject);
        if (!event) return std::nullopt;
        addEvent(schema.events[*event], 0);
    } else if (effect.kind == Shape::Kind::Draw) {
        const auto pool = schema.pools.find(effect.subject);
        if (!pool) return std::nullopt;
        for (const EventOutline& event : schema.events)
            if (std::ranges::count(event.pools, *pool) > 0) addEvent(event, schema.pools[*pool].each ? 1 : 0);
    } else if (effect.kind == Shape::Kind::Emit) {
        const auto signal = schema.declaredSignals ? schema.declaredSignals->find(effect.subject) : std::nullopt;
        if (!signal || !schema.declaredSignals) return std::nullopt;
        for (const Variable& param : (*schema.declaredSignals)[*signal].params) add({param.id, param.type, &param});
    }
    return all;
}

std::string startOf(const Schema& schema, const Variable& param) {
    const Json start = valueJson(schema, schema.strings, param.type, param.start);
    if (param.type.is(Type::Base::Enum)) return start.get<std::string>();
    if (param.type.is(Type::Base::Set)) return "[]";
    return start.is_null() ? "none" : start.dump();
}

} // namespace befall
