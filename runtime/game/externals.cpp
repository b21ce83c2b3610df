#include "runtime/game/externals.h"

#include "runtime/rules/value_json.h"

namespace befall {
namespace {

Json argumentJson(const Schema& schema, const State& state, const Type& type, Value value) {
    if (type.is(Type::Base::Entity) && state.isAlive(indexOf(value))) return state.entities[indexOf(value)].id;
    return valueJson(schema, state.strings, type, value);
}

ReadValue readAnswer(const Schema& schema, State& state, const Type& type, const char* answer) {
    const ParsedJson parsed = parseJson(answer);
    if (parsed.error) return {0, parsed.error->message};
    EntityIds entities;
    if (type.is(Type::Base::Entity) && type.of != noIndex)
        for (const Index number : state.living[type.of])
            if (state.isAlive(number) && parsed.value == state.entities[number].id)
                entities.try_emplace(state.entities[number].id, number, type.of);
    return ValueReader{schema, state.strings, &entities, true}.read(parsed.value, type);
}

} // namespace

std::shared_ptr<const Externals> externalsOf(const std::shared_ptr<const Rules>& rules, Answerer answerer) {
    if (!answerer) return nullptr;
    return std::make_shared<const Externals>(
        [rules, answerer = std::move(answerer)](State& state, const Formula& formula,
                                                const Value* arguments) -> std::optional<Value> {
            Json named = Json::object();
            for (const Variable& param : formula.params)
                named[param.id] = argumentJson(rules->schema(), state, param.type, *arguments++);
            const char* answer = answerer(formula.id, named);
            if (!answer || !formula.value) return std::nullopt;
            const ReadValue read = readAnswer(rules->schema(), state, formula.value->expr.type, answer);
            if (!read.error.empty()) throw NoticeError(Notice("The game's answer does not fit.") + read.error);
            return read.value;
        });
}

} // namespace befall
