#include "model/project/saving.h"

#include "model/project/disk.h"

#include <QDir>
#include <filesystem>

namespace befall {
namespace {

const std::string markerFile = ".befall/saving.json";

std::string stagedName(std::size_t number) { return "staged-" + std::to_string(number); }

Result<QString> targetOf(const QString& root, const std::string& path) {
    const bool isProjectFile = path == headFile || path.starts_with("events/") || path.starts_with("scenarios/") ||
                               path.starts_with("locales/") || path.starts_with("layout/");
    const auto full = pathInside(root, path);
    if (full && isProjectFile && full->endsWith(".json", Qt::CaseInsensitive) && !qs(path).contains("/../"))
        return *full;
    return failure("outside-project", path, "This path is not among the project's files, so it is not written.");
}

// QFile::rename will not replace a file.
std::error_code replace(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error;
}

Result<void> carryOut(const QString& root, const std::string& path, const std::optional<QString>& staged) {
    const auto target = targetOf(root, path);
    if (!target) return tl::unexpected(target.error());
    const QString folder = QFileInfo(*target).absolutePath();
    if (!staged) {
        if (QFile::exists(*target) && !QFile::remove(*target))
            return failure("unwritable", path, "The file cannot be removed.");
        if (!groupOf(path).empty()) QDir().rmdir(folder);
        return {};
    }
    if (!QFile::exists(*staged)) return {}; // moved before the save was cut short
    QDir().mkpath(folder);
    if (QFile::exists(*target)) QFile::setPermissions(*staged, QFile::permissions(*target));
    if (const auto error = replace(*staged, *target))
        return failure("unwritable", path, "The file cannot be written: " + error.message() + ".");
    return {};
}

} // namespace

Result<QString> privatePath(const QString& root, const std::string& name) {
    const auto path = pathInside(root, ".befall/" + name);
    const auto ignore = pathInside(root, ".befall/.gitignore");
    if (!path || !ignore)
        return failure("outside-project", ".befall", "This is a link that leads outside the project. Remove it.");
    if (QFile::exists(*ignore)) return *path;
    return writeBytes(*ignore, "*\n").map([&] { return *path; });
}

Result<void> finishSave(const QString& root, const std::function<void()>& beforeEachWrite) {
    const FilePtr marker = readProjectFile(root, markerFile);
    if (!marker) return {};
    if (const auto& error = marker->error)
        return failure(error->code, markerFile,
                       "An unfinished save cannot be read. Remove this file to go on without it.");
    const Json& steps = listIn(marker->json, "files");
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (beforeEachWrite) beforeEachWrite();
        const auto staged = privatePath(root, stagedName(i));
        if (!staged) return tl::unexpected(staged.error());
        if (auto done = carryOut(root, stringIn(steps[i], "path"),
                                 member(steps[i], "remove") == true ? std::nullopt : std::optional(*staged));
            !done)
            return done;
    }
    if (beforeEachWrite) beforeEachWrite();
    if (!QFile::remove(QDir(root).filePath(qs(markerFile))))
        return failure("unwritable", markerFile, "The file cannot be removed.");
    return {};
}

Result<void> saveProject(const Project& saved, const Project& project, const std::function<void()>& beforeEachWrite) {
    const QString& root = project.root;
    if (auto earlier = finishSave(root); !earlier) return earlier;
    std::vector<std::string> changed = changedFiles(saved, project);
    if (changed.empty()) return {};
    const auto stage = [&](const std::string& name, std::string_view bytes) {
        if (beforeEachWrite) beforeEachWrite();
        return privatePath(root, name).and_then([&](const QString& path) { return writeBytes(path, bytes); });
    };
    Json steps = Json::array();
    for (const std::string& path : changed) {
        const FilePtr file = project.find(path);
        if (const auto target = targetOf(root, path); !target) return tl::unexpected(target.error());
        if (file && file->error && file->bytes.empty()) continue; // it was never read, so there is nothing to put back
        if (auto staged = file ? stage(stagedName(steps.size()), file->bytes) : Result<void>(); !staged) return staged;
        steps.push_back({{"path", path}, {"remove", !file}});
    }
    return stage("saving.json", Json{{"files", steps}}.dump()).and_then([&] {
        return finishSave(root, beforeEachWrite);
    });
}

} // namespace befall
