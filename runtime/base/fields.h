#pragma once

#include "runtime/base/format.h"
#include "runtime/base/json.h"
#include "runtime/base/names.h"
#include "runtime/base/problem.h"

#include <functional>

namespace befall {

/// Reads one JSON object. A field of the wrong type is reported and read as absent.
/// Its keys, their types and their defaults are those that format.cpp lists for its owner.
class Fields {
public:
    Fields(const Json& object, Owners owner, std::string pointer, Report& findings);

    const Json& json;
    Report& report;

    [[nodiscard]] const std::string& pointer() const { return pointer_; }
    [[nodiscard]] std::string pointer(std::string_view key) const { return childPointer(pointer_, key); }

    /// The key must have a row.
    [[nodiscard]] const FieldSpec& spec(std::string_view key) const;
    /// Null also for a field that the file's format does not have yet.
    [[nodiscard]] const Json& any(std::string_view key) const;
    std::string text(std::string_view key, const std::string& fallback = {});
    bool flag(std::string_view key);
    std::optional<double> number(std::string_view key);
    /// The position of the field's value among `words`; the first is the default.
    std::size_t oneOf(std::string_view key, const std::vector<std::string>& words);
    std::size_t oneOf(std::string_view key) { return oneOf(key, split(spec(key).fallback, ' ')); }
    std::vector<std::string> texts(std::string_view key);

    using Visitor = std::function<void(const Json& item, const std::string& pointer)>;
    void eachItem(std::string_view key, const Visitor& visit);
    void eachObject(std::string_view key, const std::function<void(Fields&)>& visit);
    void eachMember(
        std::string_view key,
        const std::function<void(const std::string& name, const Json& value, const std::string& pointer)>& visit);

    void error(std::string code, std::string_view key, Notice message);
    void wrongType(std::string_view key, const Notice& expected);
    void warnOfUnknownFields();

private:
    /// Null if the field is absent, or is reported for being of another type.
    const Json* typed(std::string_view key, Json::value_t type, MessageId expected);

    Owners owner_;
    std::string pointer_;
};

/// Visits each field of an object, and of the objects within it, that the format knows. `Object` may be const.
template <class Object, class Visit>
void eachField(Object& json, Owners owner, const std::string& pointer, const Visit& visit,
               int format = limits::format) {
    for (auto item = json.begin(); json.is_object() && item != json.end(); ++item) {
        const FieldSpec* field = findField(item.key(), owner);
        if (!field || field->since > format) continue;
        const std::string at = childPointer(pointer, item.key());
        visit(*field, *item, at);
        if (field->type == FieldSpec::Type::Object) eachField(*item, field->holds, at, visit, format);
        if (field->isAmount()) eachField(*item, owners::Amount, at, visit, format);
        if (field->type == FieldSpec::Type::Costs && item->is_object())
            for (auto cost = item->begin(); cost != item->end(); ++cost)
                eachField(*cost, owners::Amount, childPointer(at, cost.key()), visit, format);
        for (std::size_t i = 0; field->holds != 0 && item->is_array() && i < item->size(); ++i)
            eachField((*item)[i], field->holds, childPointer(at, i), visit, format);
    }
}

/// Likewise visits each piece of code: a string, or a bare number or flag.
template <class Object, class Visit> void eachCode(Object& json, Owners owner, const Visit& visit) {
    eachField(json, owner, "", [&](const FieldSpec& field, Object& value, const std::string& pointer) {
        if (!field.isCode() && field.holds != owners::Requirement) return;
        if (value.is_primitive()) visit(value, pointer);
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
            if (value[i].is_primitive()) visit(value[i], childPointer(pointer, i));
        if (field.type == FieldSpec::Type::Costs && value.is_object())
            for (auto cost = value.begin(); cost != value.end(); ++cost)
                if (cost->is_primitive()) visit(*cost, childPointer(pointer, cost.key()));
    });
}

} // namespace befall
