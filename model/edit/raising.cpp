#include "model/edit/raising.h"

#include "runtime/base/fields.h"

namespace befall {
namespace {

void setAside(Json& owner, const std::string& key, const Json& value) {
    if (member(owner, key) == value) owner.erase(key);
    if (const Json& data = member(owner, "data"); data.is_null() || (data.is_object() && !data.contains(key))) {
        owner["data"][key] = value;
        return;
    }
    const std::string note = stringIn(owner, "note");
    owner["note"] = note + (note.empty() ? "" : "\n") + key + ": " + value.dump();
}

} // namespace

std::set<std::string> raiseFormat(Project& project, const Project& before) {
    std::set<std::string> moved;
    for (const auto& [path, file] : before.files) {
        if (!holdsRules(path)) continue;
        std::optional<Json> json;
        std::string within = "none";
        eachField(file->json(), ownerOfFile(path), "",
                  [&](const FieldSpec& field, const Json& value, const std::string& pointer) {
                      // Blocks and modifiers were errors, not unknown fields.
                      const bool wasError = (field.owners & (owners::Block | owners::Amount | owners::Modifier)) != 0;
                      const std::string owner = pointer.substr(0, pointer.rfind('/'));
                      if (field.since <= before.format() || wasError || pointer.starts_with(within)) return;
                      within = pointer + '/';
                      if (!json) json = project.json(path);
                      if (!valueAt(*json, owner).is_object()) return;
                      setAside((*json)[Json::json_pointer(owner)], std::string(field.key), value);
                      moved.emplace(field.key);
                  });
        if (json && json->is_object()) project.put(path, std::move(*json));
    }
    setValue(project, {headFile, "/format"}, limits::format);
    return moved;
}

} // namespace befall
