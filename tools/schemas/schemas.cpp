#include "runtime/base/fields.h"
#include "runtime/base/limits.h"

#include <fstream>
#include <iostream>
#include <map>

// Writes the JSON Schemas of a project's files from the table of fields. With --check, fails if one is out of date.
namespace befall {
namespace {

using FieldType = FieldSpec::Type;

constexpr const char* idPattern = "^[a-z_][a-z0-9_]*$";
constexpr const char* dottedIdPattern = R"(^[a-z_][a-z0-9_]*(\.[a-z_][a-z0-9_]*)*$)";

Json typed(const Json& type) { return {{"type", type}}; }
Json listOf(Json items) { return {{"type", "array"}, {"items", std::move(items)}}; }

class SchemaWriter {
public:
    Json file(const char* title, Owners owner) {
        Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
        schema.update(object(owner));
        schema["properties"]["$schema"] = typed("string");
        if (!definitions_.empty()) schema["definitions"] = definitions_;
        return schema;
    }

private:
    Json object(Owners owner) {
        Json schema = {{"type", "object"}, {"additionalProperties", false}};
        for (const FieldSpec& field : allFields()) {
            if ((field.owners & owner) == 0) continue;
            Json property = value(field, owner);
            if (*field.description != '\0') property["description"] = field.description;
            if (field.isRequired) schema["required"].push_back(field.key);
            schema["properties"][std::string(field.key)] = std::move(property);
        }
        if (owner == owners::Outcome) schema["not"]["required"] = {"chance", "weight"};
        if (owner == owners::Formula)
            for (const char* key : {"value", "effects"}) schema["oneOf"].push_back({{"required", Json::array({key})}});
        return schema;
    }

    /// Each sort of object is defined once, under the first name that is given for it.
    Json referenceTo(Owners owner, std::string_view firstName) {
        const auto [name, isNew] = names_.try_emplace(owner, firstName);
        if (isNew) {
            Json definition = object(owner);
            definitions_[name->second] = std::move(definition);
        }
        return {{"$ref", "#/definitions/" + name->second}};
    }

    Json amount(Json plain) { return {{"oneOf", {std::move(plain), referenceTo(owners::Amount, "amount")}}}; }

    Json held(const FieldSpec& field) {
        const Json reference = referenceTo(field.holds, field.key);
        const bool mayBeBare = (field.holds & (owners::EnumValue | owners::Requirement | owners::Block)) != 0;
        return mayBeBare ? Json{{"oneOf", {typed("string"), reference}}} : reference;
    }

    Json value(const FieldSpec& field, Owners owner) {
        if (field.key == "format") return {{"type", "integer"}, {"minimum", 1}, {"maximum", limits::format}};
        if (field.type == FieldType::Percent)
            return amount({{"type", {"number", "string"}}, {"minimum", 0}, {"maximum", 100}});
        if (field.isAmount()) return amount(typed({"number", "string"}));
        switch (field.type) {
        case FieldType::Id:
            return {{"type", "string"}, {"pattern", owner == owners::Variable ? dottedIdPattern : idPattern}};
        case FieldType::OneOf: return {{"enum", split(field.fallback, ' ')}};
        case FieldType::Flag: return typed("boolean");
        case FieldType::Number: return typed("number");
        case FieldType::Whole: return typed("integer");
        case FieldType::Data: return Json::object();
        case FieldType::Values: return typed("object");
        case FieldType::Expression: return typed({"string", "number", "boolean"});
        case FieldType::Condition: return typed({"string", "boolean"});
        case FieldType::Words:
        case FieldType::Conditions: return listOf(typed("string"));
        case FieldType::References: return {{"oneOf", {typed("string"), listOf(typed("string"))}}};
        case FieldType::Costs:
            return {{"type", "object"}, {"additionalProperties", amount(typed({"number", "string"}))}};
        case FieldType::Passages: return {{"oneOf", {typed("string"), listOf(held(field))}}};
        case FieldType::Object: return object(field.holds);
        case FieldType::Effects:
        case FieldType::List: return listOf(held(field));
        case FieldType::Map: return {{"type", "object"}, {"additionalProperties", entry(field)}};
        default: return typed("string");
        }
    }

    Json entry(const FieldSpec& map) {
        if (map.holds != 0) return held(map);
        if (map.owners != owners::Layout) return typed("string");
        return {{"type", "array"}, {"items", typed("number")}, {"minItems", 2}, {"maxItems", 2}};
    }

    std::map<Owners, std::string> names_;
    Json definitions_ = Json::object();
};

bool writeSchemas(bool onlyChecks) {
    const std::vector<std::tuple<std::string, const char*, Owners>> files = {
        {"project", "A Befall project: befall.json", owners::Project},
        {"event", "A Befall event", owners::Event},
        {"scenario", "A Befall scenario", owners::Scenario},
        {"locale", "A Befall translation", owners::Locale},
        {"layout", "Where a Befall event's cards lie", owners::Layout}};
    bool isCurrent = true;
    for (const auto& [name, title, owner] : files) {
        const std::string path = BEFALL_SOURCE_DIR "/packaging/schemas/" + name + ".schema.json";
        const Json schema = SchemaWriter().file(title, owner);
        if (!onlyChecks) {
            std::ofstream(path) << schema.dump(2) << '\n';
        } else if (Json::parse(std::ifstream(path), nullptr, false) != schema) {
            std::cerr << path << " is out of date. Run ./dev schemas.\n";
            isCurrent = false;
        }
    }
    return isCurrent;
}

} // namespace
} // namespace befall

int main(int argc, char** /*argv*/) {
    try {
        return befall::writeSchemas(argc > 1) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
