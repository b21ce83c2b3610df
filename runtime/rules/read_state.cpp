#include "runtime/base/names.h"
#include "runtime/rules/read_schema.h"
#include "runtime/rules/value_json.h"

namespace befall {
namespace {

using Base = Type::Base;

const std::array<std::pair<std::string_view, Type>, 4> plainTypes = {
    {{"int", intType}, {"number", numberType}, {"bool", boolType}, {"text", textType}}};

Variable dateVariable(std::string id, Type type, Value start) {
    Variable variable;
    variable.id = std::move(id);
    variable.type = type;
    variable.start = start;
    return variable;
}

} // namespace

void SchemaReader::readEnumValues(Fields& fields, std::string_view key, Enum& target) {
    fields.eachItem(key, [&](const Json& item, const std::string& pointer) {
        const Json spelledOut = item.is_string() ? Json{{"id", item}} : item;
        Fields valueFields(spelledOut, owners::EnumValue, pointer, report_);
        Named value;
        if (!readNamed(valueFields, value)) return;
        readLabel(valueFields, value, schema_.languages);
        value.image = valueFields.text("image");
        valueFields.warnOfUnknownFields();
        target.values.add(std::move(value), report_);
    });
    if (!target.values.empty()) return;
    fields.error("empty-enum", key, Notice("%1 needs at least one value.", quote(target.id)));
    target.values.addUnnamed({}); // so that a variable of this type still has a value to start with
}

void SchemaReader::declareTypes() {
    if (const Json& calendar = head_.any("calendar"); !calendar.is_null()) {
        Fields fields(calendar, owners::Calendar, head_.pointer("calendar"), report_);
        Enum seasons;
        seasons.id = "season";
        readEnumValues(fields, "seasons", seasons);
        startYear_ = std::round(fields.number("start_year").value_or(1));
        schema_.seasons = schema_.enums.size();
        schema_.enums.add(std::move(seasons), report_);
        enums_.push_back(std::move(fields));
    }
    const auto isFree = [&](Fields& fields, const std::string& id) {
        const bool taken = schema_.enums.find(id) ||
                           std::ranges::any_of(plainTypes, [&](const auto& plain) { return plain.first == id; });
        if (taken) fields.error("duplicate-id", "id", Notice("There is already a type called %1.", quote(id)));
        return !taken;
    };
    head_.eachItem("enums", [&](const Json& item, const std::string& pointer) {
        Fields fields(item, owners::Enum, pointer, report_);
        Enum declared;
        if (!readNamed(fields, declared) || !isFree(fields, declared.id)) return;
        readEnumValues(fields, "values", declared);
        if (schema_.enums.add(std::move(declared), report_)) enums_.push_back(std::move(fields));
    });
    head_.eachItem("kinds", [&](const Json& item, const std::string& pointer) {
        Fields fields(item, owners::Kind, pointer, report_);
        Kind declared;
        if (readNamed(fields, declared) && isFree(fields, declared.id) &&
            schema_.kinds.add(std::move(declared), report_))
            kinds_.push_back(std::move(fields));
    });
}

Type SchemaReader::readType(Fields& fields, std::string_view key) {
    const std::string written = fields.text(key, "int");
    for (const auto& [name, type] : plainTypes)
        if (name == written) return type;
    constexpr std::string_view setOf = "set of ";
    const std::size_t offset = written.starts_with(setOf) ? setOf.size() : 0;
    const std::string id = written.substr(offset);
    const auto noteUse = [&](Subject subject) {
        fields.report.uses.push_back(
            {subject, id, Access::Read, fields.pointer(key), static_cast<int>(offset), static_cast<int>(id.size())});
    };
    if (const auto found = schema_.enums.find(id)) {
        noteUse(Subject::Enum);
        return {offset > 0 ? Base::Set : Base::Enum, *found};
    }
    if (const auto found = schema_.kinds.find(id); found && offset == 0) {
        noteUse(Subject::Kind);
        return {Base::Entity, *found};
    }
    std::vector<std::string> known = {"int", "number", "bool", "text"};
    for (const Enum& one : schema_.enums) known.insert(known.end(), {one.id, "set of " + one.id});
    for (const Kind& one : schema_.kinds) known.push_back(one.id);
    fields.error(
        "unknown-name", key,
        Notice("No type %1. A type is int, number, bool, text, an enum, a set of an enum, or a kind.", quote(written)) +
            didYouMean(written, known));
    return intType;
}

void SchemaReader::readKeys(Fields& fields, Variable& variable, Declares declares) {
    if (fields.any("keys").is_null()) return;
    const std::string id = fields.text("keys");
    if (declares != Declares::Variables && declares != Declares::Fields)
        fields.error("wrong-type", "keys", Notice("Only a variable or a field of people or things can have keys."));
    else if (schema_.enums.find(id) || schema_.kinds.find(id))
        variable.keys = readType(fields, "keys");
    else
        fields.error("unknown-name", "keys",
                     Notice("No list, and no sort of people or things, is called %1.", quote(id)) +
                         schema_.kinds.suggest(id) + schema_.enums.suggest(id));
}

std::optional<Variable> SchemaReader::readVariable(Fields& fields, Declares declares) {
    Variable variable;
    IdRule rule = declares == Declares::Variables ? IdRule::Dotted : IdRule::AfterDot;
    if (declares == Declares::Params) rule = IdRule::Plain;
    const bool named = readNamed(fields, variable, rule);
    readLabel(fields, variable, schema_.languages);
    variable.isFile = declares == Declares::Properties && fields.any("type") == "file";
    variable.type = variable.isFile ? textType : readType(fields, "type");
    if (declares == Declares::Properties && variable.type.is(Base::Entity))
        fields.error("wrong-type", "type", Notice("A property cannot hold a person or thing."));
    readKeys(fields, variable, declares);
    variable.icon = fields.text("icon");
    variable.external = fields.flag("external");
    variable.isTranslated = fields.flag("translated");
    if (variable.isTranslated && !variable.type.is(Base::Text))
        fields.error("wrong-type", "translated", Notice("Only a text can be translated. A list's values have labels."));
    const auto min = fields.number("min");
    const auto max = fields.number("max");
    if (variable.type.isNumeric()) {
        const bool whole = variable.type.is(Base::Int);
        if (min) variable.min = whole ? std::ceil(*min) : *min;
        if (max) variable.max = whole ? std::floor(*max) : *max;
    } else if (min || max) {
        fields.error("wrong-type", min ? "min" : "max",
                     Notice("Only a number can have a %1 or %2.", quoteKey("min"), quoteKey("max")));
    }
    if (variable.min > variable.max) {
        fields.error("out-of-range", "max",
                     Notice("No value fits, since %1 is below %2.", quoteKey("max"), quoteKey("min")));
        variable.max = variable.min;
    }
    if (const Json& start = fields.any("start"); !start.is_null()) {
        const ReadValue read = ValueReader{schema_, schema_.strings}.read(start, variable.type);
        if (read.error.empty())
            checkFits(variable, read.value, fields.pointer("start"), fields.report);
        else
            fields.error("bad-value", "start", read.error);
        noteValueUses(schema_, start, variable.type, fields.pointer("start"), fields.report);
        variable.start = read.value;
    }
    variable.start = variable.fit(variable.start);
    if (!named) return std::nullopt;
    return variable;
}

void SchemaReader::readEnumData() {
    for (Index i = 0; i < schema_.enums.size(); ++i) {
        Enum& target = schema_.enums[i];
        std::vector<Value>& all = schema_.enumFields;
        target.firstField = sizeOf(all);
        for (const Variable& field : target.fields) all.insert(all.end(), target.values.size(), field.start);
        for (const Json& item : listIn(enums_[i].json, i == schema_.seasons ? "seasons" : "values")) {
            const auto found = target.values.find(stringIn(item, "id"));
            if (!found) continue;
            Fields(item, owners::EnumValue, target.values[*found].pointer, report_)
                .eachMember("values", [&](const std::string& name, const Json& json, const std::string& pointer) {
                    const auto field = target.fields.find(name);
                    if (!field) {
                        report_.error("unknown-name", pointer,
                                      Notice("%1 has no field %2.", target.id, quote(name)) +
                                          target.fields.suggest(name));
                        return;
                    }
                    const ReadValue read = ValueReader{schema_, schema_.strings}.read(json, target.fields[*field].type);
                    if (!read.error.empty()) report_.error("bad-value", pointer, read.error);
                    report_.uses.push_back({Subject::Field, target.id + '.' + name, Access::Write, pointer, -1});
                    noteValueUses(schema_, json, target.fields[*field].type, pointer, report_);
                    all[target.firstField + (*field * target.values.size()) + *found] =
                        target.fields[*field].fit(read.value);
                });
        }
    }
}

void SchemaReader::readInto(Table<Variable>& table, Fields& owner, std::string_view key, Declares declares) {
    owner.eachObject(key, [&](Fields& fields) {
        if (auto variable = readVariable(fields, declares)) table.add(std::move(*variable), owner.report);
    });
}

void SchemaReader::readVariables() {
    for (Index i = 0; i < schema_.enums.size(); ++i) {
        readInto(schema_.enums[i].fields, enums_[i], "variables", Declares::EnumFields);
        enums_[i].warnOfUnknownFields();
    }
    readEnumData();
    for (Index i = 0; i < schema_.kinds.size(); ++i) {
        Kind& kind = schema_.kinds[i];
        readInto(kind.fields, kinds_[i], "variables", Declares::Fields);
        kinds_[i].warnOfUnknownFields();
        kind.firstTopic = schema_.kindTopicCount;
        schema_.kindTopicCount += 1 + kind.fields.size();
    }

    Table<Variable>& variables = schema_.variables;
    variables.add(dateVariable("turn", intType, 0), report_);
    if (schema_.seasons) {
        variables.add(dateVariable("year", intType, startYear_), report_);
        variables.add(dateVariable("season", {Base::Enum, *schema_.seasons}, 0), report_);
    }
    while (variables.size() < firstDeclaredSlot) variables.addUnnamed({});
    readInto(variables, head_, "variables", Declares::Variables);
    for (const Variable& variable : variables)
        if (const std::size_t dot = variable.id.find('.'); dot != std::string::npos)
            schema_.groups.insert(variable.id.substr(0, dot));
}

} // namespace befall
