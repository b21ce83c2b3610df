#include "model/edit/creation.h"

#include "model/edit/layout.h"
#include "model/project/templates.h"

#include <QRegularExpression>

namespace befall {
namespace {

/// A folder in the letter case that the project has it in, as far as it does.
std::string asSpelledIn(const Project& project, const std::string& folder) {
    std::string spelled;
    for (const QString& part : qs(folder).split('/', Qt::SkipEmptyParts)) {
        const std::string wanted = spelled + part.toStdString() + '/';
        const std::string folded = withoutCase(wanted);
        const auto begins = [&](const auto& file) { return file.first.starts_with(wanted); };
        const auto beginsAlike = [&](const auto& file) { return withoutCase(file.first).starts_with(folded); };
        const auto same = project.files.lower_bound(wanted);
        const auto alike =
            same != project.files.end() && begins(*same) ? same : std::ranges::find_if(project.files, beginsAlike);
        spelled =
            alike == project.files.end() ? wanted : alike->first.substr(0, alike->first.find('/', spelled.size()) + 1);
    }
    return spelled;
}

} // namespace

Address addFile(Project& project, const Compiled& compiled, const std::string& folder, const std::string& wantedId,
                Json json) {
    const std::string id = freeId(wantedId, [&](const std::string& candidate) {
        return isIdTaken(project, compiled, {folder + '/', ""}, candidate);
    });
    json["id"] = id;
    const std::string file = fileFor(folder, id);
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
        if (pool.manual || pool.each || pool.broken || pool.mode == Pool::Mode::React || !pool.exported ||
            pool.id == upkeepPool)
            continue;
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

std::string poolForUpkeep(Project& project, const Compiled& compiled) {
    if (compiled.schema->pools.find(upkeepPool)) return upkeepPool;
    const Address added = addNamed(project, compiled, {headFile, "/pools"}, {{"id", upkeepPool}});
    moveItem(project, added, 0);
    return idOf(valueAt(project, added.parent()).front());
}

std::string poolForEndings(Project& project, const Compiled& compiled) {
    if (compiled.schema->pools.find(endingsPool)) return endingsPool;
    return idOf(
        valueAt(project, addNamed(project, compiled, {headFile, "/pools"}, {{"id", endingsPool}, {"mode", "react"}})));
}

void removeThing(Project& project, const Address& address) {
    if (!address.pointer.empty()) {
        setValue(project, address, nullptr);
        return;
    }
    project.files.erase(address.file);
    if (address.file.starts_with("events/")) project.files.erase(layoutFile(address.file));
}

std::string groupFolder(const std::string& typed) {
    static const QRegularExpression unsafe(R"([\\:*?"<>|.\x00-\x1f])");
    constexpr int longest = 60;
    QStringList folders;
    for (QString part : qs(typed).split('/'))
        if (part = part.replace(unsafe, " ").left(longest).simplified().toLower().replace(' ', '_'); !part.isEmpty())
            folders.append(qs(safeFileName(part.toStdString())));
    return folders.join('/').toStdString();
}

Result<std::vector<std::string>> eventFilesIn(const Project& project, const std::optional<std::string>& group) {
    std::vector<std::string> files = project.filesIn("events");
    const std::string wanted = groupFolder(group.value_or("")) + '/';
    std::erase_if(files, [&](const std::string& file) {
        return group && !(groupFolder(groupOf(file)) + '/').starts_with(wanted);
    });
    if (group && files.empty())
        return failure("unknown-name", "events", Notice("The project has no group %1.", quote(*group)));
    for (const std::string& file : files)
        if (const auto& error = project.find(file)->error) return tl::unexpected(Finding::of(*error, file));
    return files;
}

Result<Address> moveToGroup(Project& project, const std::string& file, const std::string& group) {
    const std::string target = asSpelledIn(project, "events/" + (group.empty() ? "" : group + '/')) + fileNameOf(file);
    if (target == file) return Address{file, ""};
    const FilePtr content = project.find(file);
    if (project.find(target) || !content)
        return failure("duplicate-id", file, Notice("That group already has a file of this name."));
    project.files[target] = content;
    project.files.erase(file);
    return Address{target, ""};
}

} // namespace befall
