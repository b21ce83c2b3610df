#include "model/project/project.h"

#include <QStringList>

namespace befall {

FilePtr Project::find(const std::string& path) const {
    const auto found = files.find(path);
    return found == files.end() ? nullptr : found->second;
}

const Json& Project::json(const std::string& path) const {
    static const Json absent;
    const auto found = files.find(path);
    return found == files.end() ? absent : found->second->json();
}

std::vector<std::string> Project::filesIn(const std::string& folder) const {
    std::vector<std::string> paths;
    const std::string prefix = folder + '/';
    for (auto file = files.lower_bound(prefix); file != files.end() && file->first.starts_with(prefix); ++file)
        paths.push_back(file->first);
    return paths;
}

void Project::put(const std::string& path, Json json) {
    FilePtr& file = files[path];
    if (!file || file->error || file->json() != json) file = File::fromJson(std::move(json));
}

void Project::set(const std::string& path, const FilePtr& file) {
    if (file)
        files[path] = file;
    else
        files.erase(path);
}

void Project::patch(const std::string& locale, File::Patch entries) {
    if (const FilePtr file = find(locale)) files[locale] = File::patched(file, std::move(entries));
}

bool isProjectPath(const std::string& path) {
    const QString name = qs(path).replace('\\', '/');
    return path == headFile || (std::ranges::count(projectFolders, name.section('/', 0, 0).toStdString()) > 0 &&
                                name.endsWith(".json", Qt::CaseInsensitive) && !name.contains("/../"));
}

std::vector<std::string> changedFiles(const Project& before, const Project& after) {
    std::vector<std::string> changed;
    auto old = before.files.begin();
    for (const auto& [path, file] : after.files) {
        for (; old != before.files.end() && old->first < path; ++old) changed.push_back(old->first);
        const bool inBoth = old != before.files.end() && old->first == path;
        if (!inBoth || !haveSameBytes(old->second, file)) changed.push_back(path);
        if (inBoth) ++old;
    }
    for (; old != before.files.end(); ++old) changed.push_back(old->first);
    return changed;
}

} // namespace befall
