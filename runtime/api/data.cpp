#include "runtime/api/handles.h"

namespace befall::api {
namespace {

bool isData(const BefallData* data) { return hasTag(data, Tag::Data) || hasTag(data, Tag::Part); }

const Json& jsonIn(const BefallData* data, const char* key = nullptr) {
    static const Json nothing;
    if (!isData(data)) return nothing;
    return key ? member(*data->json, key) : *data->json;
}

std::span<const Json::object_t::value_type> membersIn(const BefallData* data) {
    const auto* object = jsonIn(data).get_ptr<const Json::object_t*>();
    return object ? std::span(object->data(), object->size()) : std::span<const Json::object_t::value_type>();
}

} // namespace
} // namespace befall::api

using namespace befall::api;

BefallType befall_type(const BefallData* data) {
    const befall::Json& json = jsonIn(data);
    if (json.is_boolean()) return BEFALL_FLAG;
    if (json.is_number()) return BEFALL_NUMBER;
    if (json.is_string()) return BEFALL_TEXT;
    if (json.is_array()) return BEFALL_LIST;
    return json.is_object() ? BEFALL_OBJECT : BEFALL_NULL;
}

size_t befall_count(const BefallData* data) { return jsonIn(data).is_structured() ? jsonIn(data).size() : 0; }

const BefallData* befall_item(const BefallData* data, size_t index) {
    if (index >= befall_count(data)) return nullptr;
    if (data->parts.empty())
        befall_free(guarded([&] {
            data->parts.reserve(data->json->size());
            for (const befall::Json& part : *data->json) data->parts.push_back({{Tag::Part}, &part});
        }));
    return index < data->parts.size() ? &data->parts[index] : nullptr;
}

const char* befall_key(const BefallData* data, size_t index) {
    return index < membersIn(data).size() ? membersIn(data)[index].first.c_str() : "";
}

const BefallData* befall_member(const BefallData* data, const char* key) {
    const auto members = membersIn(data);
    for (std::size_t i = 0; key && i < members.size(); ++i)
        if (members[i].first == key) return befall_item(data, i);
    return nullptr;
}

const char* befall_text(const BefallData* data, const char* key) {
    const auto* text = jsonIn(data, key).get_ptr<const std::string*>();
    return text ? text->c_str() : "";
}

double befall_number(const BefallData* data, const char* key) {
    const befall::Json& json = jsonIn(data, key);
    return json.is_number() ? json.get<double>() : 0;
}

bool befall_flag(const BefallData* data, const char* key) { return jsonIn(data, key) == true; }

const char* befall_json(const BefallData* data, size_t* size) {
    const bool isThere = isData(data);
    if (isThere && data->written.empty()) befall_free(guarded([&] { data->written = data->json->dump(); }));
    if (size) *size = isThere ? data->written.size() : 0;
    return isThere ? data->written.c_str() : "";
}
