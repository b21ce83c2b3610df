#pragma once

#include "runtime/base/json.h"
#include "runtime/base/problem.h"

#include <functional>

namespace befall {

/// Reads one JSON object. A field of the wrong type is reported and read as absent.
/// The keys asked for are the known ones, so no second list of them can fall out of step.
class Fields {
public:
    Fields(const Json& json, std::string pointer, Report& report);

    [[nodiscard]] const std::string& pointer() const { return pointer_; }
    [[nodiscard]] std::string pointer(std::string_view key) const { return childPointer(pointer_, key); }
    [[nodiscard]] Report& report() const { return *report_; }
    [[nodiscard]] const Json& json() const { return *json_; }

    const Json& any(std::string_view key);
    std::string text(std::string_view key, const std::string& fallback = {});
    bool flag(std::string_view key, bool fallback = false);
    std::optional<double> number(std::string_view key);
    /// The position of the field's value among `words`; the first is the default.
    std::size_t oneOf(std::string_view key, const std::vector<std::string>& words);
    std::vector<std::string> texts(std::string_view key);

    using Visitor = std::function<void(const Json& item, const std::string& pointer)>;
    void eachItem(std::string_view key, const Visitor& visit);
    void eachObject(std::string_view key, const std::function<void(Fields&)>& visit);
    void eachMember(
        std::string_view key,
        const std::function<void(const std::string& name, const Json& value, const std::string& pointer)>& visit);

    void error(std::string code, std::string_view key, std::string message);
    void wrongType(std::string_view key, std::string_view expected);
    /// Call last.
    void warnOfUnknownFields();

private:
    const Json* json_;
    std::string pointer_;
    Report* report_;
    std::vector<std::string_view> known_;
};

} // namespace befall
