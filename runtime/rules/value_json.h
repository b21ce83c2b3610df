#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// From an entity's id to its number and kind.
using EntityIds = std::unordered_map<std::string, std::pair<Index, Index>>;

struct ReadValue {
    Value value = 0;
    Notice error = {}; ///< empty if all of it was read; a set keeps the members that were
};

/// A key as Place has it, and its value.
using Entries = std::vector<std::pair<Index, Value>>;

/// Reads values as projects, saves and `--set` spell them.
struct ValueReader {
    const Schema& schema;
    StringPool& strings;
    const EntityIds* entities = nullptr;
    bool evenIfRenamed = false;

    [[nodiscard]] ReadValue read(const Json& json, const Type& type) const;
    /// Of a variable with keys. What cannot be read is left out, and `refuse` is told its key.
    [[nodiscard]] Entries
    readEntries(const Json& json, const Variable& variable,
                const std::function<void(const std::string& key, const Notice& why)>& refuse) const;

private:
    [[nodiscard]] ReadValue readEnum(const Json& json, const Enum& values) const;
    [[nodiscard]] ReadValue readEntity(const Json& json, const Type& type) const;
};

/// Any type but an entity, whose id only a world knows.
[[nodiscard]] Json valueJson(const Schema& schema, const StringPool& strings, const Type& type, Value value);

/// Notes the enum values that a constant in a file names.
void noteValueUses(const Schema& schema, const Json& json, const Type& type, const std::string& pointer,
                   Report& report);

/// Checks a node's `data` against the declared properties.
void checkProperties(const Schema& schema, const Json& data, const std::string& pointer, Report& report);

/// Reports a constant that a store would alter.
void checkFits(const Variable& variable, Value value, const std::string& pointer, Report& report);

} // namespace befall
