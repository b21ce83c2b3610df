#include "model/project/project.h"

#include "model/project/canonical.h"
#include "model/project/disk.h"

#include <QStringList>

namespace befall {
namespace {

std::optional<int> mergeMarkerLine(std::string_view text) {
    const std::size_t at = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (at == std::string_view::npos) return std::nullopt;
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, at + 1), '\n'));
}

} // namespace

FilePtr File::fromBytes(std::string bytes) {
    const std::string text = toUtf8(bytes);
    ParsedJson parsed = parseJson(text);
    if (const auto line = parsed.error ? mergeMarkerLine(text) : std::nullopt)
        parsed.error = {*line, "merge-conflict",
                        "The file holds an unfinished merge. Keep one side of each <<<<<<< … >>>>>>> block, and remove "
                        "the markers."};
    if (!parsed.error && !parsed.value.is_object())
        parsed = {nullptr, JsonError{1, "wrong-type", "The file must hold one object, in braces { }."}};
    return std::make_shared<const File>(File{std::move(bytes), std::move(parsed.value), std::move(parsed.error)});
}

FilePtr File::fromJson(Json json) {
    std::string bytes = canonicalText(json);
    return std::make_shared<const File>(File{std::move(bytes), std::move(json), std::nullopt});
}

LineMap File::lines() const {
    LineMap lines;
    (void)parseJson(toUtf8(bytes), limits::nesting, &lines);
    return lines;
}

FilePtr Project::find(const std::string& path) const {
    const auto found = files.find(path);
    return found == files.end() ? nullptr : found->second;
}

const Json& Project::json(const std::string& path) const {
    static const Json absent;
    const auto found = files.find(path);
    return found == files.end() ? absent : found->second->json;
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
    if (!file || file->error || file->json != json) file = File::fromJson(std::move(json));
}

void Project::set(const std::string& path, const FilePtr& file) {
    if (file)
        files[path] = file;
    else
        files.erase(path);
}

bool haveSameBytes(const FilePtr& one, const FilePtr& other) {
    return one == other || (one && other && one->bytes == other->bytes);
}

bool isProjectPath(const std::string& path) {
    const QString name = qs(path).replace('\\', '/');
    return path == headFile ||
           (QStringList{"events", "scenarios", "locales", "layout"}.contains(name.section('/', 0, 0)) &&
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

std::string stemOf(const std::string& path) {
    const std::string name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

std::string groupOf(const std::string& path) {
    const std::size_t first = path.find('/');
    const std::size_t last = path.rfind('/');
    return first == last ? "" : path.substr(first + 1, last - first - 1);
}

} // namespace befall
