#pragma once

#include "model/project/project.h"

// The small edits that all others are made of. One that does not apply changes nothing.
namespace befall {

/// A place in a project: a file, and a JSON pointer into it.
struct Address {
    std::string file;
    std::string pointer;

    [[nodiscard]] Address child(std::string_view key) const { return {file, childPointer(pointer, key)}; }
    [[nodiscard]] Address child(std::size_t index) const { return {file, childPointer(pointer, index)}; }
    [[nodiscard]] Address parent() const { return {file, pointer.substr(0, pointer.rfind('/'))}; }
    /// The last step of the pointer.
    [[nodiscard]] std::string key() const { return pointer.empty() ? "" : Json::json_pointer(pointer).back(); }
    auto operator<=>(const Address&) const = default;
};

/// Null if there is nothing there.
[[nodiscard]] const Json& valueAt(const Json& json, const std::string& pointer);
[[nodiscard]] const Json& valueAt(const Project& project, const Address& address);

/// Null removes the field, or the item of a list, and a list or `values` that this leaves empty.
/// A bare id in a list of enum values becomes an object when it is given a field.
void setValue(Json& json, const std::string& pointer, Json value);
void setValue(Project& project, const Address& address, Json value);
/// Gives the new item's address.
Address appendItem(Project& project, const Address& list, Json item);
void moveItem(Project& project, const Address& item, std::size_t to);

/// An id made from any words, in any script.
[[nodiscard]] std::string idFromWords(const std::string& words, const std::string& fallback);
/// `wanted`, or `wanted_2` and so on.
[[nodiscard]] std::string freeId(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken);
/// Whether an item of the list has or had this id.
[[nodiscard]] bool hasId(const Json& list, const std::string& id);

} // namespace befall
