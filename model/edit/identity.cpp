#include "model/edit/identity.h"

#include "runtime/base/names.h"
#include "runtime/lang/functions.h"

namespace befall {
namespace {

std::string pathOf(const Project& project, const Address& node) {
    const std::string id = idOf(valueAt(project, node));
    return node.pointer.empty() ? id : pathOf(project, node.parent().parent()) + '.' + id;
}

bool isTakenByAnotherFile(const Project& project, const Address& named, const std::string& id) {
    return std::ranges::any_of(project.filesIn(split(named.file, '/').front()), [&](const std::string& path) {
        const Json& other = project.json(path);
        return path != named.file && (stemOf(path) == id || idOf(other) == id || hasId(listIn(other, "was"), id));
    });
}

bool isTakenInExpressions(const Compiled& compiled, const std::string& id, bool isVariable) {
    const Schema& schema = *compiled.schema;
    const std::string first = split(id, '.').front();
    if (id == "turn" || id == "year" || id == "season" || schema.groups.contains(id)) return true;
    if (isVariable ? schema.formulas.find(first).has_value() : schema.variables.find(id) || findFunction(id))
        return true;
    for (Index place = 0; place < schema.paths.size(); ++place)
        if (const Node* node = compiled.rules->node(place);
            node && std::ranges::find(node->locals, first, &Local::id) != node->locals.end())
            return true;
    return false;
}

} // namespace

Identity identityAt(const Project& project, const Address& named) {
    const std::string id = idOf(valueAt(project, named));
    const std::string list = named.parent().key();
    if (named.file.starts_with("events/") && (named.pointer.empty() || list == "choices" || list == "outcomes"))
        return {Subject::Path, pathOf(project, named)};
    if (named.file != headFile) return {std::nullopt, id};
    const Address owner = named.parent().parent();
    const std::string ownerId = owner.key() == "calendar" ? "season" : idOf(valueAt(project, owner));
    if (list == "variables")
        return owner.pointer.empty() ? Identity{Subject::Variable, id} : Identity{Subject::Field, ownerId + '.' + id};
    if (list == "values" || list == "seasons") return {Subject::EnumValue, ownerId + '.' + id};
    for (const auto& [key, subject] : {std::pair{"formulas", Subject::Formula},
                                       {"pools", Subject::Pool},
                                       {"kinds", Subject::Kind},
                                       {"enums", Subject::Enum}})
        if (list == key) return {subject, id};
    return {std::nullopt, id};
}

std::vector<Mention> mentionsOf(const Compiled& compiled, const Identity& identity) {
    std::vector<Mention> mentions;
    for (const auto& [path, unit] : compiled.units)
        for (const Use& use : unit->report.uses)
            if (use.subject == identity.subject && use.id == identity.qualifiedId) mentions.push_back({path, &use});
    return mentions;
}

bool isIdTaken(const Project& project, const Compiled& compiled, const Address& named, const std::string& id) {
    if (named.pointer.empty()) return isTakenByAnotherFile(project, named, id);
    const Address owner = named.parent().parent();
    const std::string list = named.parent().key();
    if (hasId(Json::array({valueAt(project, named)}), id)) return false;
    const auto isIn = [&](const std::string& key) { return hasId(valueAt(project, owner.child(key)), id); };
    if (list == "choices" || list == "outcomes") return isIn("choices") || isIn("outcomes");
    if (list == "enums" || list == "kinds")
        return isIn("enums") || isIn("kinds") || hasId({"int", "number", "bool", "text", "season"}, id);
    if (owner.pointer.empty() && (list == "variables" || list == "formulas") &&
        isTakenInExpressions(compiled, id, list == "variables"))
        return true;
    return isIn(list);
}

} // namespace befall
