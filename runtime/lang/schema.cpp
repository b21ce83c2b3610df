#include "runtime/lang/schema.h"

#include "runtime/base/names.h"

namespace befall {

std::optional<Index> Schema::findPath(std::string_view path, bool evenIfRenamed) const {
    if (evenIfRenamed) return pathToday(path).second;
    const std::vector<std::string> ids = split(path, '.');
    const auto event = events.find(ids.front());
    if (!event) return std::nullopt;
    std::optional<Index> found = events[*event].path;
    for (std::size_t i = 1; found && i < ids.size(); ++i) found = paths[*found].children.find(ids[i]);
    return found;
}

std::pair<std::string, std::optional<Index>> Schema::pathToday(std::string_view path) const {
    std::string spelled;
    std::optional<Index> place;
    for (const std::string& id : split(path, '.')) {
        if (place)
            place = paths[*place].children.find(id, true);
        else if (const auto event = spelled.empty() ? events.findEvenIfRenamed(id) : std::nullopt)
            place = events[*event].path;
        spelled += (spelled.empty() ? "" : ".") + id;
        if (const auto moved = place ? movedPaths.end() : movedPaths.find(spelled); moved != movedPaths.end())
            place = moved->second;
        if (place) spelled = paths[*place].path;
    }
    return {spelled, place};
}

const Table<Variable>* Schema::fieldsOf(const Type& type) const {
    if (type.is(Type::Base::Enum)) return &enums[type.of].fields;
    return type.is(Type::Base::Entity) && type.of != noIndex ? &kinds[type.of].fields : nullptr;
}

const Variable* Schema::variableOf(const Expr& expr) const {
    const Expr& stored = expr.withoutKey();
    if (stored.op == Op::Variable) return &variables[stored.index];
    if (stored.op != Op::Field || stored.args[0].type.of == noIndex) return nullptr;
    return &kinds[stored.args[0].type.of].fields[stored.index];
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

Notice Schema::describe(const Type& type) const {
    if (type.isNumeric()) return Notice("a number");
    if (type.is(Type::Base::Bool)) return Notice("true or false");
    if (type.is(Type::Base::Enum)) return Notice("a value of %1", typeName(type));
    if (type.is(Type::Base::Entity)) return type.of == noIndex ? verbatim("none") : Notice("one %1", typeName(type));
    if (type.is(Type::Base::Text)) return Notice("a text");
    return type.of == noIndex ? Notice("a set") : Notice("a set of %1", enums[type.of].id);
}

} // namespace befall
