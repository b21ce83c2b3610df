#include "runtime/base/fields.h"

#include <cmath>

namespace befall {

Fields::Fields(const Json& object, Owners owner, std::string pointer, Report& findings)
    : json(object), report(findings), owner_(owner), pointer_(std::move(pointer)) {
    if (!json.is_object()) report.error("wrong-type", pointer_, Notice("This must be an object, in braces { }."));
}

const FieldSpec& Fields::spec(std::string_view key) const {
    const FieldSpec* field = findField(key, owner_);
    if (!field) throw std::logic_error("format.cpp has no row for " + std::string(key));
    return *field;
}

const Json& Fields::any(std::string_view key) const {
    static const Json absent;
    const Json& value = member(json, key);
    if (value.is_null() || report.format == limits::format) return value;
    const FieldSpec* field = findField(key, owner_);
    return field && field->since > report.format ? absent : value;
}

const Json* Fields::typed(std::string_view key, Json::value_t type, MessageId expected) {
    const Json& value = any(key);
    if (value.type() == type) return &value;
    if (!value.is_null()) wrongType(key, Notice(expected));
    return nullptr;
}

std::string Fields::text(std::string_view key, const std::string& fallback) {
    const Json* value = typed(key, Json::value_t::string, translatable("a text in quotes"));
    return value ? value->get<std::string>() : fallback;
}

bool Fields::flag(std::string_view key) {
    const Json* value = typed(key, Json::value_t::boolean, translatable("true or false"));
    return value ? value->get<bool>() : spec(key).fallback == "true";
}

std::optional<double> Fields::number(std::string_view key) {
    const Json& value = any(key);
    if (value.is_number() && std::abs(value.get<double>()) <= limits::number) return value.get<double>();
    if (!value.is_null()) wrongType(key, value.is_number() ? Notice("within ±2^53") : Notice("a number"));
    return std::nullopt;
}

std::size_t Fields::oneOf(std::string_view key, const std::vector<std::string>& words) {
    const std::string word = text(key, words.front());
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    error("bad-value", key,
          Notice("%1 is one of %2, not %3.", quoteKey(key), join(words, ", "), quote(word)) + didYouMean(word, words));
    return 0;
}

std::vector<std::string> Fields::texts(std::string_view key) {
    std::vector<std::string> texts;
    eachItem(key, [&](const Json& item, const std::string& pointer) {
        if (item.is_string())
            texts.push_back(item.get<std::string>());
        else
            report.error("wrong-type", pointer, Notice("Each item of %1 must be a text in quotes.", quoteKey(key)));
    });
    return texts;
}

void Fields::eachItem(std::string_view key, const Visitor& visit) {
    const Json* list = typed(key, Json::value_t::array, translatable("a list, in brackets [ ]"));
    if (!list) return;
    const std::string base = pointer(key);
    for (std::size_t i = 0; i < list->size(); ++i) visit((*list)[i], childPointer(base, i));
}

void Fields::eachObject(std::string_view key, const std::function<void(Fields&)>& visit) {
    eachItem(key, [&](const Json& item, const std::string& pointer) {
        Fields fields(item, spec(key).holds, pointer, report);
        if (!item.is_object()) return;
        visit(fields);
        fields.warnOfUnknownFields();
    });
}

void Fields::eachMember(std::string_view key,
                        const std::function<void(const std::string&, const Json&, const std::string&)>& visit) {
    const Json* object = typed(key, Json::value_t::object, translatable("an object, in braces { }"));
    if (!object) return;
    for (const auto& [name, value] : object->get_ref<const Json::object_t&>())
        visit(name, value, childPointer(pointer(key), name));
}

void Fields::error(std::string code, std::string_view key, Notice message) {
    report.error(std::move(code), pointer(key), std::move(message));
}

void Fields::wrongType(std::string_view key, const Notice& expected) {
    error("wrong-type", key, Notice("%1 must be %2.", quoteKey(key), expected));
}

void Fields::warnOfUnknownFields() {
    if (!json.is_object()) return;
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
        const FieldSpec* own = findField(name, owner_);
        const bool saysNothing = value == false || value.empty();
        if (name == "$schema" || (own && (own->since == 1 || report.noteNovelty(own->raisesPack && !saysNothing))))
            continue;
        std::vector<std::string> known;
        for (const FieldSpec& field : allFields())
            if ((field.owners & owner_) != 0 && field.since <= report.format) known.emplace_back(field.key);
        report.warn("unknown-field", pointer(name),
                    Notice("The field %1 means nothing here and is ignored.", quote(name)) +
                        (own ? howToRaiseFormat() : didYouMean(name, known)));
    }
}

} // namespace befall
