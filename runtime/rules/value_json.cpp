#include "runtime/rules/value_json.h"

#include "runtime/base/names.h"

namespace befall {

using Base = Type::Base;

ReadValue ValueReader::readEnum(const Json& json, const Enum& values) const {
    if (!json.is_string()) return {0, Notice("This must be a value of %1, in quotes.", values.id)};
    const auto id = json.get<std::string>();
    if (const auto found = evenIfRenamed ? values.values.findEvenIfRenamed(id) : values.values.find(id))
        return {static_cast<Value>(*found)};
    return {0, Notice("%1 has no value %2.", values.id, quote(id)) + values.values.suggest(id)};
}

ReadValue ValueReader::readEntity(const Json& json, const Type& type) const {
    if (json.is_null() || json == "none") return {};
    if (!entities) return {0, Notice("A reference starts as none. Give it a person or thing in a scenario.")};
    if (!json.is_string()) return {0, Notice("This must be the id of %1, or null.", schema.describe(type))};
    const auto id = json.get<std::string>();
    const auto found = entities->find(id);
    if (found == entities->end()) {
        std::vector<std::string> ids;
        if (!evenIfRenamed)
            for (const auto& entity : *entities) ids.push_back(entity.first);
        std::ranges::sort(ids);
        return {0, Notice("No person or thing %1.", quote(id)) + didYouMean(id, ids)};
    }
    if (found->second.second != type.of) return {0, Notice("%1 is not %2.", quote(id), schema.describe(type))};
    return {static_cast<Value>(found->second.first)};
}

ReadValue ValueReader::read(const Json& json, const Type& type) const {
    if (type.is(Base::Entity)) return readEntity(json, type);
    if (type.is(Base::Enum)) return readEnum(json, schema.enums[type.of]);
    if (type.isNumeric() && json.is_number()) {
        if (std::abs(json.get<double>()) > limits::number)
            return {0, Notice("The number is beyond the limit of ±2^53.")};
        return {json.get<double>()};
    }
    if (type.is(Base::Bool) && json.is_boolean()) return {json.get<bool>() ? 1.0 : 0.0};
    if (type.is(Base::Text) && json.is_string()) return {strings.intern(json.get<std::string>())};
    if (type.is(Base::Set) && json.is_array()) {
        std::string set;
        Notice error;
        for (const Json& item : json) {
            const ReadValue one = type.of == noIndex ? ReadValue{0, Notice("This set must be empty.")}
                                                     : readEnum(item, schema.enums[type.of]);
            if (one.error.empty())
                sets::add(set, indexOf(one.value));
            else
                error = one.error;
        }
        return {strings.intern(set), error};
    }
    return {0, type.is(Base::Set) ? Notice("This must be %1, in brackets [ ].", schema.describe(type))
                                  : Notice("This must be %1.", schema.describe(type))};
}

Entries ValueReader::readEntries(const Json& json, const Variable& variable,
                                 const std::function<void(const std::string&, const Notice&)>& refuse) const {
    Entries entries;
    const Type keys = variable.keys.value_or(Type());
    if (!json.is_object()) {
        refuse("", Notice("This must be an object, with a value for each %1 that needs one.", schema.typeName(keys)));
        return entries;
    }
    for (const auto& [id, item] : json.get_ref<const Json::object_t&>()) {
        ReadValue key = read(id, keys);
        if (key.error.empty() && keyOf(key.value, keys.is(Base::Entity)) == 0)
            key.error = Notice("A key cannot be none.");
        const ReadValue value = key.error.empty() ? read(item, variable.type) : key;
        if (value.error.empty())
            entries.emplace_back(keyOf(key.value, keys.is(Base::Entity)), variable.fit(value.value));
        else
            refuse(id, value.error);
    }
    return entries;
}

Json valueJson(const Schema& schema, const StringPool& strings, const Type& type, Value value) {
    switch (type.base) {
    case Base::Int:
    case Base::Number: return jsonNumber(value);
    case Base::Bool: return value != 0;
    case Base::Text: return strings.at(value);
    case Base::Enum: return schema.enums[type.of].values[indexOf(value)].id;
    case Base::Entity: return nullptr;
    case Base::Set: break;
    }
    Json list = Json::array();
    for (const Index one : sets::members(strings.at(value))) list.push_back(schema.enums[type.of].values[one].id);
    return list;
}

void noteValueUses(const Schema& schema, const Json& json, const Type& type, const std::string& pointer,
                   Report& report) {
    if (type.is(Base::Set) && json.is_array())
        for (std::size_t i = 0; i < json.size(); ++i)
            noteValueUses(schema, json[i], {Base::Enum, type.of}, childPointer(pointer, i), report);
    if (!type.is(Base::Enum) || !json.is_string()) return;
    const auto id = json.get<std::string>();
    report.uses.push_back({Subject::EnumValue, schema.enums[type.of].id + '.' + id, Access::Read, pointer, 0,
                           static_cast<int>(id.size())});
}

void checkProperties(const Schema& schema, const Json& data, const std::string& pointer, Report& report) {
    for (const Variable& property : schema.properties) {
        const Json& value = member(data, property.id);
        if (value.is_null()) continue;
        const std::string at = childPointer(pointer, property.id);
        StringPool scratch;
        const ReadValue read = ValueReader{schema, scratch}.read(value, property.type);
        if (!read.error.empty())
            report.error("bad-value", at, Notice("In the property %1:", property.mention()) + read.error);
        else if (property.type.isNumeric() && property.fit(read.value) != read.value)
            report.error("out-of-range", at, Notice("The property %1 cannot hold %2.", property.mention(), read.value));
        report.uses.push_back({Subject::Property, property.id, Access::Write, at, -1});
        noteValueUses(schema, value, property.type, at, report);
    }
}

void checkFits(const Variable& variable, Value value, const std::string& pointer, Report& report) {
    if (variable.fit(value) != value)
        report.warn("out-of-bounds", pointer,
                    Notice("%1 cannot hold %2, so it becomes %3.", variable.mention(), value, variable.fit(value)));
}

} // namespace befall
