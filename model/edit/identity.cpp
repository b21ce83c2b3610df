#include "model/edit/identity.h"

#include "model/edit/paths.h"
#include "runtime/base/names.h"
#include "runtime/lang/operations.h"

namespace befall {
namespace {

/// In any letter case, which is all the same to some disks.
bool isNamedAfter(const std::string& path, const std::string& id) {
    const std::string stem = stemOf(path);
    return stem.size() == id.size() && qstricmp(stem.c_str(), id.c_str()) == 0;
}

bool isTakenByAnotherFile(const Project& project, const Address& named, const std::string& id) {
    const std::string folder = split(named.file, '/').front() + '/';
    return std::ranges::any_of(project.files, [&](const auto& entry) {
        const auto& [path, file] = entry;
        return path.starts_with(folder) && path != named.file &&
               (isNamedAfter(path, id) || idOf(file->json()) == id || hasId(listIn(file->json(), "was"), id));
    });
}

bool isTakenInExpressions(const Compiled& compiled, const std::string& id, bool isVariable) {
    const Schema& schema = *compiled.schema;
    const std::string first = split(id, '.').front();
    if (schema.texts.find(underscored(id)) || id == "turn" || id == "year" || id == "season" ||
        schema.groups.contains(id))
        return true;
    if (isVariable ? schema.formulas.find(first).has_value() : schema.variables.find(id) || findFunction(id))
        return true;
    for (Index place = 0; place < schema.paths.size(); ++place)
        if (const Node* node = compiled.rules->node(place);
            node && std::ranges::find(node->locals, first, &Local::id) != node->locals.end())
            return true;
    return false;
}

void gatherNamed(const Json& json, const Address& at, std::initializer_list<const char*> lists,
                 std::vector<Address>& things) {
    for (const char* list : lists) {
        for (std::size_t i = 0; i < listIn(json, list).size(); ++i) {
            things.push_back(at.child(list).child(i));
            gatherNamed(json[list][i], at.child(list).child(i), lists, things);
        }
    }
}

} // namespace

Identity identityAt(const Project& project, const Address& named) {
    const std::string id = idOf(valueAt(project, named));
    const std::string list = named.parent().key();
    if (named.file.starts_with("events/") && (named.pointer.empty() || list == "choices" || list == "outcomes"))
        return {Subject::Path, pathOf(project, named)};
    const Address owner = named.parent().parent();
    if (list == "cast") return {Subject::Role, pathOf(project, owner) + '.' + id};
    if (list == "params" && named.file != headFile) return {Subject::Parameter, paramId(pathOf(project, owner), id)};
    if (list == "params" && owner.parent().key() == "signals") return {std::nullopt, id};
    if (list == "params" || list == "entities")
        return {list == "params" ? Subject::Parameter : Subject::Entity, idOf(valueAt(project, owner)) + '.' + id};
    if (named.file != headFile) return {std::nullopt, id};
    const std::string ownerId = owner.key() == "calendar" ? "season" : idOf(valueAt(project, owner));
    if (list == "variables")
        return owner.pointer.empty() ? Identity{Subject::Variable, id} : Identity{Subject::Field, ownerId + '.' + id};
    if (list == "values" || list == "seasons") return {Subject::EnumValue, ownerId + '.' + id};
    for (const auto& [key, subject] : {std::pair{"formulas", Subject::Formula},
                                       {"pools", Subject::Pool},
                                       {"kinds", Subject::Kind},
                                       {"enums", Subject::Enum},
                                       {"texts", Subject::SharedText},
                                       {"signals", Subject::Signal},
                                       {"properties", Subject::Property}})
        if (list == key) return {subject, id};
    return {std::nullopt, id};
}

std::vector<Mention> mentionsOf(const Compiled& compiled, const Identity& identity) {
    std::vector<Mention> mentions;
    if (!identity.subject) return mentions;
    const std::size_t bit = mentionBit(identity.qualifiedId);
    for (const auto& [path, unit] : compiled.units) {
        if (!unit->mentions[bit]) continue;
        for (const Use& use : unit->report.uses)
            if (use.subject == identity.subject && use.id == identity.qualifiedId) mentions.push_back({path, &use});
    }
    return mentions;
}

std::vector<Address> namedThings(const Project& project, bool withNodes) {
    std::vector<Address> things;
    const Json& head = project.json(headFile);
    gatherNamed(
        head, {headFile, ""},
        {"variables", "formulas", "pools", "kinds", "enums", "values", "texts", "signals", "properties", "players"},
        things);
    gatherNamed(member(head, "calendar"), {headFile, "/calendar"}, {"seasons"}, things);
    for (const auto& [path, file] : project.files) {
        if (!path.starts_with("events/") && !path.starts_with("scenarios/")) continue;
        things.push_back({path, ""});
        if (withNodes) gatherNamed(file->json(), {path, ""}, {"choices", "outcomes"}, things);
    }
    return things;
}

std::vector<Address> localThings(const Project& project) {
    std::vector<Address> things;
    for (const Address& owner : namedThings(project, true))
        gatherNamed(valueAt(project, owner), owner, {"cast", "params", "entities"}, things);
    return things;
}

std::string sortOf(const Project& project, const Address& named) {
    if (named.pointer.empty()) return named.file.starts_with("events/") ? "event" : "scenario";
    const std::optional<Subject> subject = identityAt(project, named).subject;
    for (const auto& [own, name] : {std::pair{Subject::Field, "field"},
                                    {Subject::EnumValue, "value"},
                                    {Subject::Role, "role"},
                                    {Subject::Parameter, "parameter"},
                                    {Subject::Entity, "entity"},
                                    {Subject::Property, "property"}})
        if (subject == own) return name;
    const std::string list = named.parent().key();
    return list.substr(0, list.size() - 1);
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
    if (list == "texts" && (compiled.schema->variables.find(id) || compiled.schema->formulas.find(id))) return true;
    return isIn(list);
}

bool areIdsFree(const Project& project, const Compiled& compiled, const Address& place, const Json& json) {
    const auto isFree = [&](const Json& id) { return !isIdTaken(project, compiled, place, idOf(id)); };
    return isFree(json) && std::ranges::all_of(listIn(json, "was"), isFree);
}

} // namespace befall
