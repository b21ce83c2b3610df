#include "runtime/rules/scenario.h"

#include "runtime/base/names.h"
#include "runtime/rules/code_reader.h"
#include "runtime/rules/value_json.h"

namespace befall {
namespace {

std::vector<Value> startValues(const Table<Variable>& variables) {
    std::vector<Value> values;
    for (const Variable& variable : variables) values.push_back(variable.start);
    return values;
}

void readValue(const ValueReader& reader, const Json& json, const std::string& pointer, const Variable& variable,
               Value& value, Report& report) {
    const ReadValue read = reader.read(json, variable.type);
    if (!read.error.empty()) {
        report.error("bad-value", pointer, read.error);
        return;
    }
    noteValueUses(reader.schema, json, variable.type, pointer, report);
    checkFits(variable, read.value, pointer, report);
    value = variable.fit(read.value);
}

/// `owner` is the kind, or empty for the world.
void readValues(Fields& fields, const ValueReader& reader, const Table<Variable>& variables, const std::string& owner,
                std::vector<Value>& values) {
    Report& report = fields.report();
    fields.eachMember("values", [&](const std::string& name, const Json& json, const std::string& pointer) {
        const auto slot = variables.find(name);
        if (!slot) {
            report.error("unknown-name", pointer,
                         (owner.empty() ? "No variable " : owner + " has no field ") + inQuotes(name) + "." +
                             didYouMean(name, variables.ids()));
        } else if (owner.empty() && *slot < firstDeclaredSlot) {
            report.error("read-only", pointer,
                         R"(The date is not among "values". Give the scenario a "year" and a "season".)");
        } else {
            report.uses.push_back({owner.empty() ? Subject::Variable : Subject::Field,
                                   owner.empty() ? name : owner + '.' + name, Access::Write, pointer, -1});
            readValue(reader, json, pointer, variables[*slot], values[*slot], report);
        }
    });
}

void readExpectations(Fields& fields, CodeReader& code, Scenario& scenario) {
    code.checker.exported = false; // they never reach a pack
    code.checker.locals.clear();
    Index position = 0;
    fields.eachObject("expect", [&](Fields& item) {
        item.text("note");
        auto that =
            code.expression(item.any("that").is_null() ? Json("") : item.any("that"), item.pointer("that"), boolType);
        Scenario::Expectation expectation{
            {}, item.number("at"), item.number("at_least").value_or(0), item.number("at_most").value_or(100)};
        if (expectation.atLeast < 0 || expectation.atMost > 100 || expectation.atLeast > expectation.atMost)
            item.error("out-of-range", "at_least",
                       R"("at_least" and "at_most" are percentages from 0 to 100, the smaller one first.)");
        if (expectation.at && *expectation.at < 0)
            item.error("out-of-range", "at", "\"at\" is a turn, so it cannot be below 0.");
        expectation.position = position++;
        if (!that) return;
        expectation.that = std::move(*that);
        scenario.expectations.push_back(std::move(expectation));
    });
}

} // namespace

std::string Scenario::misfit(const Schema& schema, const Json& value, const Type& type) const {
    EntityIds ids;
    if (type.is(Type::Base::Entity))
        for (const Entity& entity : entities) ids.try_emplace(entity.id, sizeOf(ids) + 1, entity.kind);
    StringPool scratch;
    return ValueReader{schema, scratch, &ids}.read(value, type).error;
}

Scenario blankScenario(const Schema& schema) {
    Scenario scenario;
    scenario.strings = schema.strings;
    scenario.values = startValues(schema.variables);
    return scenario;
}

Scenario readScenario(const Json& json, const Schema& schema, Report& report) {
    Scenario scenario = blankScenario(schema);
    Fields fields(json, "", report);
    readNamed(fields, scenario);
    readLabel(fields, scenario, schema.languages);

    EntityIds numbers;
    std::vector<Fields> entityFields;
    fields.eachItem("entities", [&](const Json& item, const std::string& pointer) {
        Fields entity(item, pointer, report);
        Named named;
        if (!readNamed(entity, named)) return;
        const auto kind = readReference(entity, "kind", schema.kinds, Subject::Kind);
        if (stringIn(item, "kind").empty()) entity.error("missing-field", "kind", "An entity needs a \"kind\".");
        if (!kind) return;
        if (!numbers.try_emplace(named.id, sizeOf(scenario.entities) + 1, *kind).second) {
            entity.error("duplicate-id", "id", "The id " + inQuotes(named.id) + " is used twice.");
            return;
        }
        scenario.entities.push_back({named.id, *kind, startValues(schema.kinds[*kind].fields), named.oldestId()});
        entityFields.push_back(std::move(entity));
    });

    const ValueReader reader{schema, scenario.strings, &numbers};
    for (const auto& [key, slot] : {std::pair{"year", yearSlot}, {"season", seasonSlot}}) {
        const Json& value = fields.any(key);
        if (value.is_null()) continue;
        if (schema.seasons)
            readValue(reader, value, fields.pointer(key), schema.variables[slot], scenario.values[slot], report);
        else
            fields.error("no-calendar", key, "There is no " + inQuotes(key) + " without a calendar.");
    }
    readValues(fields, reader, schema.variables, "", scenario.values);
    for (std::size_t i = 0; i < entityFields.size(); ++i) {
        const Kind& kind = schema.kinds[scenario.entities[i].kind];
        readValues(entityFields[i], reader, kind.fields, kind.id, scenario.entities[i].fields);
        entityFields[i].warnOfUnknownFields();
    }

    CodeReader code(schema, report);
    code.path = "scenario:" + scenario.id;
    scenario.setup = code.effects(fields, "setup");
    readExpectations(fields, code, scenario);
    scenario.frameSize = code.checker.frameSize;
    fields.warnOfUnknownFields();
    return scenario;
}

} // namespace befall
