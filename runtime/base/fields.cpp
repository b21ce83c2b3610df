#include "runtime/base/fields.h"

#include "runtime/base/names.h"

#include <cmath>

namespace befall {

Fields::Fields(const Json& json, std::string pointer, Report& report)
    : json_(&json), pointer_(std::move(pointer)), report_(&report) {
    constexpr std::size_t usualFields = 32;
    known_.reserve(usualFields);
    if (!json.is_object()) report.error("wrong-type", pointer_, "This must be an object, in braces { }.");
}

const Json& Fields::any(std::string_view key) {
    known_.push_back(key);
    return member(*json_, key);
}

std::string Fields::text(std::string_view key, const std::string& fallback) {
    const Json& value = any(key);
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_null()) wrongType(key, "a text in quotes");
    return fallback;
}

bool Fields::flag(std::string_view key, bool fallback) {
    const Json& value = any(key);
    if (value.is_boolean()) return value.get<bool>();
    if (!value.is_null()) wrongType(key, "true or false");
    return fallback;
}

std::optional<double> Fields::number(std::string_view key) {
    const Json& value = any(key);
    if (value.is_number() && std::abs(value.get<double>()) <= limits::number) return value.get<double>();
    if (!value.is_null()) wrongType(key, value.is_number() ? "within ±2^53" : "a number");
    return std::nullopt;
}

std::size_t Fields::oneOf(std::string_view key, const std::vector<std::string>& words) {
    const std::string word = text(key, words.front());
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    error("bad-value", key,
          inQuotes(key) + " is one of " + join(words, ", ") + ", not " + inQuotes(word) + "." +
              didYouMean(word, words));
    return 0;
}

std::vector<std::string> Fields::texts(std::string_view key) {
    std::vector<std::string> texts;
    eachItem(key, [&](const Json& item, const std::string& pointer) {
        if (item.is_string())
            texts.push_back(item.get<std::string>());
        else
            report_->error("wrong-type", pointer, "Each item of " + inQuotes(key) + " must be a text in quotes.");
    });
    return texts;
}

void Fields::eachItem(std::string_view key, const Visitor& visit) {
    const Json& list = any(key);
    if (list.is_null()) return;
    if (!list.is_array()) {
        wrongType(key, "a list, in brackets [ ]");
        return;
    }
    const std::string base = pointer(key);
    for (std::size_t i = 0; i < list.size(); ++i) visit(list[i], childPointer(base, i));
}

void Fields::eachObject(std::string_view key, const std::function<void(Fields&)>& visit) {
    eachItem(key, [&](const Json& item, const std::string& pointer) {
        Fields fields(item, pointer, *report_);
        if (!item.is_object()) return;
        visit(fields);
        fields.warnOfUnknownFields();
    });
}

void Fields::eachMember(std::string_view key,
                        const std::function<void(const std::string&, const Json&, const std::string&)>& visit) {
    const Json& object = any(key);
    if (object.is_null()) return;
    if (!object.is_object()) {
        wrongType(key, "an object, in braces { }");
        return;
    }
    for (const auto& [name, value] : object.get_ref<const Json::object_t&>())
        visit(name, value, childPointer(pointer(key), name));
}

void Fields::error(std::string code, std::string_view key, std::string message) {
    report_->error(std::move(code), pointer(key), std::move(message));
}

void Fields::wrongType(std::string_view key, std::string_view expected) {
    error("wrong-type", key, inQuotes(key) + " must be " + std::string(expected) + ".");
}

void Fields::warnOfUnknownFields() {
    if (!json_->is_object()) return;
    for (const auto& [name, value] : json_->get_ref<const Json::object_t&>()) {
        if (name == "$schema" || std::ranges::find(known_, name) != known_.end()) continue;
        report_->warn("unknown-field", pointer(name),
                      "The field " + inQuotes(name) + " means nothing here and is ignored." +
                          didYouMean(name, {known_.begin(), known_.end()}));
    }
}

} // namespace befall
