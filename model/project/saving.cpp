#include "model/project/saving.h"

#include "model/project/disk.h"

#include <QDir>
#include <QLockFile>
#include <set>

namespace befall {
namespace {

const std::string markerFile = ".befall/saving.json";

std::string stagedName(std::size_t number) { return "staged-" + std::to_string(number); }

Result<QString> targetOf(const QString& root, const std::string& path) {
    if (const auto full = pathInside(root, path); full && isProjectPath(path)) return *full;
    return failure("outside-project", path,
                   Notice("This path is not among the project's files, so it is not written."));
}

Result<void> carryOut(const QString& root, const std::string& path, const std::optional<QString>& staged) {
    const auto target = targetOf(root, path);
    if (!target) return tl::unexpected(target.error());
    const QString folder = QFileInfo(*target).absolutePath();
    if (!staged) {
        if (QFile::exists(*target) && !oncePermitted([&] { return QFile::remove(*target); }))
            return failure("unwritable", path, Notice("The file cannot be removed."));
        if (!groupOf(path).empty()) QDir().rmdir(folder);
        return {};
    }
    if (!QFile::exists(*staged)) return {}; // moved before the save was cut short
    QDir().mkpath(folder);
    if (QFile::exists(*target)) QFile::setPermissions(*staged, QFile::permissions(*target));
    return moveOver(*staged, *target).map_error([&](Finding finding) {
        finding.file = path;
        return finding;
    });
}

/// Where a disk does not tell `Fires/` from `fires/`, removing the old name would remove the new file.
bool isWrittenInOtherCase(const QString& root, const std::string& path,
                          const std::multimap<std::string, std::string>& written) {
    const auto fullPath = [&](const std::string& relative) { return root + '/' + qs(relative); };
    const auto [first, last] = written.equal_range(withoutCase(path));
    return std::any_of(first, last,
                       [&](const auto& other) { return isSameFile(fullPath(path), fullPath(other.second)); });
}

Result<void> finishSave(const QString& root, const std::function<void()>& beforeEachWrite = {}) {
    const FilePtr marker = readProjectFile(root, markerFile);
    if (!marker) return {};
    if (const auto& error = marker->error)
        return failure(error->code, markerFile,
                       Notice("An unfinished save cannot be read. Remove this file to go on without it."));
    const Json& steps = listIn(marker->json(), "files");
    std::multimap<std::string, std::string> written;
    std::set<QString> folders = {root};
    for (const Json& step : steps) {
        const std::string path = stringIn(step, "path");
        if (member(step, "remove") != true) written.emplace(withoutCase(path), path);
        for (std::size_t end = path.find('/'); end != std::string::npos && isProjectPath(path);
             end = path.find('/', end + 1))
            folders.insert(root + '/' + qs(path.substr(0, end)));
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (beforeEachWrite) beforeEachWrite();
        const std::string path = stringIn(steps[i], "path");
        const bool removes = member(steps[i], "remove") == true;
        if (removes && isWrittenInOtherCase(root, path, written)) continue;
        const auto staged = privatePath(root, stagedName(i));
        if (!staged) return tl::unexpected(staged.error());
        if (auto done = carryOut(root, path, removes ? std::nullopt : std::optional(*staged)); !done) return done;
    }
    for (const QString& folder : folders) syncFolder(folder);
    if (beforeEachWrite) beforeEachWrite();
    if (!oncePermitted([&] { return QFile::remove(QDir(root).filePath(qs(markerFile))); }))
        return failure("unwritable", markerFile, Notice("The file cannot be removed."));
    syncFolder(root + "/.befall"); // or the marker could come back, and speak of the next save's staged files
    return {};
}

/// Two programs that save at once would stage over each other. Fails if the other never finishes.
Result<std::unique_ptr<QLockFile>> waitForTurn(const QString& root) {
    constexpr int patience = 20'000;
    auto lock = std::make_unique<QLockFile>(privatePath(root, "saving.lock").value_or(QString()));
    // Where no lock can be made, the first write tells why.
    if (lock->tryLock(patience) || lock->error() != QLockFile::LockFailedError) return lock;
    return failure("unwritable", ".befall/saving.lock", Notice("Another program is saving this project. Try again."));
}

} // namespace

Result<QString> privatePath(const QString& root, const std::string& name) {
    if (!QFileInfo(root).isDir()) return failure("no-project", root.toStdString(), Notice("There is no such folder."));
    const auto path = pathInside(root, ".befall/" + name);
    const auto ignore = pathInside(root, ".befall/.gitignore");
    if (!path || !ignore)
        return failure("outside-project", ".befall",
                       Notice("This is a link that leads outside the project. Remove it."));
    if (QFile::exists(*ignore)) return *path;
    return writeBytes(*ignore, "*\n").map([&] { return *path; });
}

bool isBeingSaved(const QString& root) { return QFile::exists(root + '/' + qs(markerFile)); }

Result<Changes> recoverSave(const QString& root) {
    if (!isBeingSaved(root)) return Changes();
    const auto turn = waitForTurn(root);
    if (!turn) return tl::unexpected(turn.error());
    const Result<void> finished = finishSave(root);
    if (finished) return Changes();
    const FilePtr marker = readProjectFile(root, markerFile);
    if (finished.error().code != "unwritable" || !marker) return tl::unexpected(finished.error());
    Changes left;
    const Json& steps = listIn(marker->json(), "files");
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::string path = stringIn(steps[i], "path");
        const bool removes = member(steps[i], "remove") == true;
        const FilePtr staged = removes ? nullptr : readProjectFile(root, ".befall/" + stagedName(i));
        if (isProjectPath(path) && (staged || removes)) left[path] = staged;
    }
    return left;
}

Result<void> saveProject(const Project& saved, const Project& project, const std::function<void()>& beforeEachWrite) {
    const QString& root = project.root;
    const std::vector<std::string> changed = changedFiles(saved, project);
    if (saved.find(headFile) && !holdsProject(root))
        return failure("no-project", root.toStdString(),
                       Notice("This folder is not a Befall project: it has no befall.json."));
    if (changed.empty() && !isBeingSaved(root)) return {};
    if (auto known = refuseIfNewer(root); !known) return known;
    const auto turn = waitForTurn(root);
    if (!turn) return tl::unexpected(turn.error());
    if (auto earlier = finishSave(root); !earlier) return earlier;
    const auto stage = [&](const std::string& name, std::string_view bytes) {
        if (beforeEachWrite) beforeEachWrite();
        return privatePath(root, name).and_then([&](const QString& path) { return writeBytes(path, bytes); });
    };
    Json steps = Json::array();
    for (const std::string& path : changed) {
        const FilePtr file = project.find(path);
        if (const auto target = targetOf(root, path); !target) return tl::unexpected(target.error());
        if (file && file->error && file->bytes().empty())
            continue; // it was never read, so there is nothing to put back
        if (auto staged = file ? stage(stagedName(steps.size()), file->bytes()) : Result<void>(); !staged)
            return staged;
        steps.push_back({{"path", path}, {"remove", !file}});
    }
    return stage("saving.json", Json{{"files", steps}}.dump()).and_then([&] {
        syncFolder(root + "/.befall");
        return finishSave(root, beforeEachWrite).map_error([](Finding finding) {
            finding.code = unfinishedSave;
            finding.message += Notice("All is safely stored, and is put in place at the next save or opening.");
            return finding;
        });
    });
}

} // namespace befall
