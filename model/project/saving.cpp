#include "model/project/saving.h"

#include "model/project/disk.h"

#include <QDir>
#include <QLockFile>
#include <filesystem>

namespace befall {
namespace {

const std::string markerFile = ".befall/saving.json";

std::string stagedName(std::size_t number) { return "staged-" + std::to_string(number); }

Result<QString> targetOf(const QString& root, const std::string& path) {
    if (const auto full = pathInside(root, path); full && isProjectPath(path)) return *full;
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

Result<void> finishSave(const QString& root, const std::function<void()>& beforeEachWrite = {}) {
    const FilePtr marker = readProjectFile(root, markerFile);
    if (!marker) return {};
    if (const auto& error = marker->error)
        return failure(error->code, markerFile,
                       "An unfinished save cannot be read. Remove this file to go on without it.");
    const Json& steps = listIn(marker->json(), "files");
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

/// Two programs that save at once would stage over each other. Null if the other never finishes.
std::unique_ptr<QLockFile> waitForTurn(const QString& root) {
    constexpr int patience = 20'000;
    auto lock = std::make_unique<QLockFile>(privatePath(root, "saving.lock").value_or(QString()));
    // Where no lock can be made, the first write tells why.
    return lock->tryLock(patience) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

tl::unexpected<Finding> someoneElseIsSaving() {
    return failure("unwritable", ".befall/saving.lock", "Another program is saving this project. Try again.");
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

bool isBeingSaved(const QString& root) { return QFile::exists(root + '/' + qs(markerFile)); }

Result<Changes> recoverSave(const QString& root) {
    if (!isBeingSaved(root)) return Changes();
    const auto turn = waitForTurn(root);
    if (!turn) return someoneElseIsSaving();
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
    if (changed.empty() && !isBeingSaved(root)) return {};
    if (auto known = refuseIfNewer(root); !known) return known;
    const auto turn = waitForTurn(root);
    if (!turn) return someoneElseIsSaving();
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
        return finishSave(root, beforeEachWrite).map_error([](Finding finding) {
            finding.code = unfinishedSave;
            finding.message += " All is safely stored, and is put in place at the next save or opening.";
            return finding;
        });
    });
}

} // namespace befall
