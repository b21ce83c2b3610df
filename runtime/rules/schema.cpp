#include "runtime/rules/schema.h"

#include "runtime/base/names.h"

namespace befall {

std::optional<Index> Schema::findPath(std::string_view path, bool evenIfRenamed) const {
    const std::vector<std::string> ids = split(path, '.');
    const auto event = evenIfRenamed ? events.findEvenIfRenamed(ids.front()) : events.find(ids.front());
    if (!event) return std::nullopt;
    std::optional<Index> found = events[*event].path;
    for (std::size_t i = 1; found && i < ids.size(); ++i) {
        const IdIndex& children = paths[*found].children;
        found = evenIfRenamed ? children.findEvenIfRenamed(ids[i]) : children.find(ids[i]);
    }
    return found;
}

std::string Schema::typeName(const Type& type) const {
    switch (type.base) {
    case Type::Base::Int: return "int";
    case Type::Base::Number: return "number";
    case Type::Base::Bool: return "bool";
    case Type::Base::Text: return "text";
    case Type::Base::Enum: return enums[type.of].id;
    case Type::Base::Set: return type.of == noIndex ? "set" : "set of " + enums[type.of].id;
    case Type::Base::Entity: break;
    }
    return type.of == noIndex ? "none" : kinds[type.of].id;
}

std::string Schema::describe(const Type& type) const {
    if (type.isNumeric()) return "a number";
    if (type.is(Type::Base::Bool)) return "true or false";
    if (type.is(Type::Base::Enum)) return "a value of " + typeName(type);
    if (type.is(Type::Base::Entity)) return type.of == noIndex ? "none" : "an entity of kind " + typeName(type);
    return "a " + typeName(type);
}

} // namespace befall
