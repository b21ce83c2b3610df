#include "model/edit/creation.h"

#include "model/edit/rename.h"

#include <QRegularExpression>

namespace befall {
namespace {

void forgetFormerIds(Json& json) {
    if (json.is_object()) json.erase("was");
    for (const char* list : {"choices", "outcomes", "cast", "requires", "text"})
        if (member(json, list).is_array())
            for (Json& child : json[list]) forgetFormerIds(child);
}

void copyTranslations(Project& project, const Compiled& compiled, const std::string& from, const std::string& to) {
    const std::vector<SourceText> originals = sourceTextsOf(from, project.json(from));
    const std::vector<SourceText> copies = sourceTextsOf(to, project.json(to));
    for (const auto& locale : compiled.locales) {
        if (locale->file->error) continue;
        Json json = project.json(locale->path);
        for (std::size_t i = 0; i < std::min(originals.size(), copies.size()); ++i)
            if (const Translation* translation = locale->find(originals[i]))
                json["strings"][copies[i].key()] = Json(json["strings"][translation->key]);
        project.put(locale->path, std::move(json));
    }
}

} // namespace

Address addFile(Project& project, const Compiled& compiled, const std::string& folder, const std::string& wantedId,
                Json json) {
    const std::string id = freeId(wantedId, [&](const std::string& candidate) {
        return isIdTaken(project, compiled, {folder + '/', ""}, candidate);
    });
    json["id"] = id;
    const std::string file = folder + '/' + id + ".json";
    project.put(file, std::move(json));
    return {file, ""};
}

Address addNamed(Project& project, const Compiled& compiled, const Address& list, Json named) {
    const Address next = list.child(valueAt(project, list).size());
    named["id"] = freeId(idOf(named),
                         [&](const std::string& candidate) { return isIdTaken(project, compiled, next, candidate); });
    return appendItem(project, list, std::move(named));
}

std::string poolForNewEvent(Project& project, const Compiled& compiled, const std::string& preferred, bool asksPlayer) {
    const Table<Pool>& pools = compiled.schema->pools;
    const Pool* best = nullptr;
    double bestScore = -1;
    for (Index i = 0; i < pools.size(); ++i) {
        const Pool& pool = pools[i];
        if (pool.manual || pool.each || pool.broken || pool.mode == Pool::Mode::React || !pool.exported) continue;
        const auto& events = compiled.rules->members(i).events;
        const auto alike = std::ranges::count_if(
            events, [&](const Event* event) { return event->node.choices.empty() != asksPlayer; });
        // Above all, it joins events of its own sort.
        const double score = (events.empty() ? 0.5 : static_cast<double>(alike) / static_cast<double>(events.size())) +
                             (pool.id == preferred ? 0.25 : 0);
        if (score <= bestScore) continue;
        bestScore = score;
        best = &pool;
    }
    return best ? best->id
                : idOf(valueAt(project, addNamed(project, compiled, {headFile, "/pools"}, {{"id", "main"}})));
}

Address duplicateFile(Project& project, const Compiled& compiled, const std::string& file) {
    Json json = project.json(file);
    const std::string folder = file.substr(0, file.rfind('/'));
    const std::string id = freeId(idFromWords(stemOf(file), "copy"), [&](const std::string& candidate) {
        return candidate == stemOf(file) || isIdTaken(project, compiled, {file, ""}, candidate);
    });
    Project renamed = project;
    if (const auto moved = rename(renamed, compiled, {file, ""}, id, FormerId::Forget))
        json = renamed.json(moved->file);
    forgetFormerIds(json);
    Address copy = addFile(project, compiled, folder, id, std::move(json));
    copyTranslations(project, compiled, file, copy.file);
    return copy;
}

void removeThing(Project& project, const Address& address) {
    if (!address.pointer.empty()) {
        setValue(project, address, nullptr);
        return;
    }
    project.files.erase(address.file);
    if (address.file.starts_with("events/")) project.files.erase("layout/" + stemOf(address.file) + ".json");
}

std::string groupFolder(const std::string& typed) {
    static const QRegularExpression unsafe(R"([\\:*?"<>|.\x00-\x1f])");
    constexpr int longest = 60;
    QStringList folders;
    for (QString part : qs(typed).split('/'))
        if (part = part.replace(unsafe, " ").left(longest).simplified().toLower().replace(' ', '_'); !part.isEmpty())
            folders.append(part);
    return folders.join('/').toStdString();
}

Result<Address> moveToGroup(Project& project, const std::string& file, const std::string& group) {
    const std::string target = "events/" + (group.empty() ? "" : group + '/') + stemOf(file) + ".json";
    if (target == file) return Address{file, ""};
    const FilePtr content = project.find(file);
    if (project.find(target) || !content)
        return failure("duplicate-id", file, "That group already has a file of this name.");
    project.files[target] = content;
    project.files.erase(file);
    return Address{target, ""};
}

} // namespace befall
