#pragma once

#include "runtime/base/notice.h"

#include "runtime/base/limits.h"

// In a debug build the library asserts on valid numbers under some C locales; see parseJson's handling of them.
#ifndef JSON_ASSERT
#define JSON_ASSERT(condition)
#endif

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace befall {

using Json = nlohmann::ordered_json;
using LineMap = std::unordered_map<std::string, int>;

struct JsonError {
    int line = 1;
    std::string code;
    Notice message;
};

struct ParsedJson {
    Json value;
    std::optional<JsonError> error;
};

/// Reads UTF-8. A repeated key and nesting past `maxNesting` are errors. Fills `lines` by JSON pointer if given.
/// With `keepsRepeats`, for other tools' files, an object holds a repeated key twice.
[[nodiscard]] ParsedJson parseJson(std::string_view text, int maxNesting = limits::nesting, LineMap* lines = nullptr,
                                   bool keepsRepeats = false);

/// The member, or null when it is absent or `json` is no object.
[[nodiscard]] const Json& member(const Json& json, std::string_view key);
/// The member if it is a list, else an empty list.
[[nodiscard]] const Json& listIn(const Json& json, std::string_view key);
/// The member if it is a string, else "".
[[nodiscard]] std::string stringIn(const Json& json, std::string_view key);
/// Adds a key known to be new, without the search that makes filling a large ordered object quadratic.
Json& appendMember(Json& object, std::string key, Json value);
/// Whole numbers are written without a fraction.
[[nodiscard]] Json jsonNumber(double number);

[[nodiscard]] std::string childPointer(const std::string& pointer, std::string_view key);
[[nodiscard]] std::string childPointer(const std::string& pointer, std::size_t index);

} // namespace befall
