#include "runtime/rules/scenario.h"

#include "runtime/lang/code_reader.h"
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
    if (variable.type.is(Type::Base::Entity) && read.value != 0) {
        const auto id = json.get<std::string>();
        report.uses.push_back({Subject::Entity, id, Access::Read, pointer, 0, static_cast<int>(id.size())});
    }
    checkFits(variable, read.value, pointer, report);
    value = variable.fit(read.value);
}

Entries readEntries(const ValueReader& reader, const Json& json, const std::string& pointer, const Variable& variable,
                    Report& report) {
    Entries entries = reader.readEntries(json, variable, [&](const std::string& key, const Notice& why) {
        report.error("bad-value", key.empty() ? pointer : childPointer(pointer, key), why);
    });
    if (entries.size() != json.size() || !json.is_object()) return entries;
    const Type keys = variable.keys.value_or(Type());
    for (const auto& [key, item] : json.get_ref<const Json::object_t&>()) {
        const std::string at = childPointer(pointer, key);
        report.uses.push_back(
            keys.is(Type::Base::Entity)
                ? Use{Subject::Entity, key, Access::Read, at, -1}
                : Use{Subject::EnumValue, reader.schema.typeName(keys) + '.' + key, Access::Read, at, -1});
        Value noted = 0;
        readValue(reader, item, at, variable, noted, report); // for its uses and bounds
    }
    return entries;
}

/// Of the world if `entity` is 0.
void readValues(Fields& fields, const ValueReader& reader, Scenario& scenario, Index entity) {
    const Kind* kind = entity == 0 ? nullptr : &reader.schema.kinds[scenario.entities[entity - 1].kind];
    const Table<Variable>& variables = kind ? kind->fields : reader.schema.variables;
    const std::string owner = kind ? kind->id : "";
    std::vector<Value>& values = kind ? scenario.entities[entity - 1].fields : scenario.values;
    Report& report = fields.report;
    fields.eachMember("values", [&](const std::string& name, const Json& json, const std::string& pointer) {
        const auto slot = variables.find(name);
        if (!slot) {
            report.error("unknown-name", pointer,
                         (owner.empty() ? Notice("No variable %1.", quote(name))
                                        : Notice("%1 has no field %2.", owner, quote(name))) +
                             variables.suggest(name));
        } else if (owner.empty() && *slot < firstDeclaredSlot) {
            report.error("read-only", pointer,
                         Notice(R"(The date is not among "values". Give the scenario a "year" and a "season".)"));
        } else {
            report.uses.push_back({owner.empty() ? Subject::Variable : Subject::Field,
                                   owner.empty() ? name : owner + '.' + name, Access::Write, pointer, -1});
            if (!variables[*slot].keys)
                readValue(reader, json, pointer, variables[*slot], values[*slot], report);
            else
                for (const auto& [key, value] : readEntries(reader, json, pointer, variables[*slot], report))
                    scenario.keyed.push_back({entity, *slot, key, value});
        }
    });
}

void readExpectations(Fields& fields, CodeReader& code, Scenario& scenario) {
    code.checker.exported = false; // they never reach a pack
    code.checker.locals.clear();
    Index position = 0;
    fields.eachObject("expect", [&](Fields& item) {
        item.text("note");
        const Json& written = item.any("that");
        const bool isEmpty =
            written.is_null() ||
            (written.is_string() && stringIn(item.json, "that").find_first_not_of(' ') == std::string::npos);
        if (isEmpty)
            item.report.warn("empty-test", item.pointer("that"),
                             Notice("This balance test has no condition yet, so it is not run."));
        auto that = isEmpty ? std::nullopt : code.expression(written, item.pointer("that"), boolType);
        Scenario::Expectation expectation{
            {}, item.number("at"), item.number("at_least").value_or(0), item.number("at_most").value_or(100)};
        if (expectation.atLeast < 0 || expectation.atMost > 100 || expectation.atLeast > expectation.atMost)
            item.error("out-of-range", "at_least",
                       Notice("%1 and %2 are percentages from 0 to 100, the smaller one first.", quoteKey("at_least"),
                              quoteKey("at_most")));
        if (expectation.at && *expectation.at < 0)
            item.error("out-of-range", "at", Notice("\"at\" is a turn, so it cannot be below 0."));
        expectation.position = position++;
        if (!that) return;
        expectation.that = std::move(*that);
        scenario.expectations.push_back(std::move(expectation));
    });
}

} // namespace

Notice Scenario::misfit(const Schema& schema, const Json& value, const Variable& variable) const {
    EntityIds ids;
    if (variable.keys || variable.type.is(Type::Base::Entity))
        for (const Entity& entity : entities) ids.try_emplace(entity.id, sizeOf(ids) + 1, entity.kind);
    StringPool scratch;
    const ValueReader reader{schema, scratch, &ids};
    if (!variable.keys) return reader.read(value, variable.type).error;
    Notice error;
    (void)reader.readEntries(value, variable, [&](const std::string& /*key*/, const Notice& why) { error = why; });
    return error;
}

Scenario blankScenario(const Schema& schema) {
    Scenario scenario;
    scenario.strings = schema.strings;
    scenario.values = startValues(schema.variables);
    return scenario;
}

Scenario readScenario(const Json& json, const Schema& schema, Report& report) {
    report.format = schema.format;
    Scenario scenario = blankScenario(schema);
    Fields fields(json, owners::Scenario, "", report);
    readNamed(fields, scenario);
    readLabel(fields, scenario, schema.languages);

    EntityIds numbers;
    std::vector<Fields> entityFields;
    fields.eachItem("entities", [&](const Json& item, const std::string& pointer) {
        Fields entity(item, owners::Entity, pointer, report);
        Named named;
        if (!readNamed(entity, named)) return;
        const auto kind = readReference(entity, "kind", schema.kinds, Subject::Kind);
        if (stringIn(item, "kind").empty())
            entity.error("missing-field", "kind", Notice("An entity needs a \"kind\"."));
        if (!kind) return;
        if (!numbers.try_emplace(named.id, sizeOf(scenario.entities) + 1, *kind).second) {
            entity.error("duplicate-id", "id", Notice("The id %1 is used twice.", quote(named.id)));
            return;
        }
        scenario.entities.push_back(
            {named.id, *kind, startValues(schema.kinds[*kind].fields), named.oldestId(), entity.text("image")});
        if (!scenario.entities.back().image.empty()) scenario.pictured[named.oldestId()] = sizeOf(entityFields);
        entityFields.push_back(std::move(entity));
    });

    const ValueReader reader{schema, scenario.strings, &numbers};
    for (const auto& [key, slot] : {std::pair{"year", yearSlot}, {"season", seasonSlot}}) {
        const Json& value = fields.any(key);
        if (value.is_null()) continue;
        if (schema.seasons)
            readValue(reader, value, fields.pointer(key), schema.variables[slot], scenario.values[slot], report);
        else
            fields.error("no-calendar", key, Notice("There is no %1 without a calendar.", quote(key)));
    }
    readValues(fields, reader, scenario, 0);
    for (Index i = 0; i < entityFields.size(); ++i) {
        readValues(entityFields[i], reader, scenario, i + 1);
        entityFields[i].warnOfUnknownFields();
    }

    for (Use& use : report.uses)
        if (use.subject == Subject::Entity) use.id.insert(0, scenario.id + '.');

    CodeReader code(schema, report);
    code.path = "scenario:" + scenario.id;
    scenario.setup = code.effects(fields, "setup");
    scenario.setupProgram = compileEffects(scenario.setup, schema);
    const int packFormat = report.packFormat; // balance tests never reach a pack
    readExpectations(fields, code, scenario);
    report.packFormat = packFormat;
    scenario.frameSize = code.checker.frameSize;
    fields.warnOfUnknownFields();
    return scenario;
}

} // namespace befall
