#include "model/project/disk.h"

#include "model/project/parallel.h"
#include "model/project/saving.h"
#include "runtime/rules/pack.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QThread>
#include <QTimeZone>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <dirent.h>
#include <unistd.h>
#endif

namespace befall {
namespace {

/// Without this start, Windows takes no path of more than 259 letters.
std::filesystem::path systemPath(const QString& path) {
#ifdef Q_OS_WIN
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full).toStdWString();
#else
    return path.toStdU16String();
#endif
}

#ifdef Q_OS_WIN
constexpr bool filesCanBeHeld = true;
#else
constexpr bool filesCanBeHeld = false;
#endif

FilePtr readWhole(const QString& path, qint64 size) {
    if (static_cast<std::size_t>(size) > limits::fileBytes)
        return File::unreadable("limit", Notice("The file is larger than the limit of 64 MiB."));
    auto bytes = readBytes(path);
    return bytes ? File::fromBytes(std::move(*bytes)) : File::unreadable(bytes.error().code, bytes.error().message);
}

Stamp stampOf(const QFileInfo& info, bool isInside) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    const qint64 written = info.lastModified(QTimeZone::UTC).toMSecsSinceEpoch();
#else
    // This QFileInfo would convert each time to the local zone, which takes longer than reading the file.
    std::error_code unheard;
    const auto written = static_cast<qint64>(
        std::filesystem::last_write_time(info.filesystemFilePath(), unheard).time_since_epoch().count());
#endif
    return {info.size(), written, isInside && !info.isSymLink() && info.isFile()};
}

/// A link to another folder of events hides none: they are read where they are.
bool hidesEvents(const QFileInfo& folder, const QString& events) {
    return folder.isSymLink() &&
           !(folder.canonicalFilePath() + '/').startsWith(QFileInfo(events).canonicalFilePath() + '/');
}

} // namespace

std::optional<QString> pathInside(const QString& root, const std::string& relative) {
    const QString cleaned = QDir::cleanPath(qs(relative).replace('\\', '/'));
    if (cleaned.isEmpty() || cleaned.contains(':') || cleaned.contains(QChar(0)) || cleaned.startsWith('/') ||
        cleaned == ".." || cleaned.startsWith("../"))
        return std::nullopt;
    QString full = QDir(root).absoluteFilePath(cleaned);
    QFileInfo existing(full);
    while (!existing.exists() && !existing.isSymLink() && !existing.isRoot()) existing.setFile(existing.absolutePath());
    const QString base = QFileInfo(root).canonicalFilePath();
    const QString real = existing.canonicalFilePath();
    if (real.isEmpty() || !(real + '/').startsWith(base.endsWith('/') ? base : base + '/')) return std::nullopt;
    return full;
}

Result<std::string> readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure("unreadable", path.toStdString(),
                       Notice("The file cannot be read: %1.", systemReason(file.errorString().toStdString())));
    return file.readAll().toStdString();
}

Result<void> writeBytes(const QString& path, std::string_view bytes) { return writePieces(path, {&bytes, 1}); }

Result<void> writePieces(const QString& path, std::span<const std::string_view> pieces) {
    // A pipe or a device would be replaced by a plain file.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return failure("unwritable", path.toStdString(), Notice("This is not an ordinary file."));
    QDir().mkpath(QFileInfo(path).absolutePath());
    QString trouble;
    const bool isWritten = oncePermitted([&] {
        QSaveFile file(path);
        const auto write = [&](std::string_view piece) {
            const QByteArrayView view(piece);
            return file.write(view.data(), view.size()) == view.size();
        };
        // Left to flush for itself, Qt 6.4's commit does not notice a full disk, and puts a cut-off file in place.
        const bool isDone =
            file.open(QIODevice::WriteOnly) && std::ranges::all_of(pieces, write) && file.flush() && file.commit();
        trouble = file.errorString();
        return isDone;
    });
    if (isWritten) return {};
    return failure("unwritable", path.toStdString(), cannotWrite(path, trouble.toStdString()));
}

bool oncePermitted(const std::function<bool()>& change) {
    constexpr int pauseMilliseconds = 50;
    for (int tries = filesCanBeHeld ? 20 : 1; tries > 1; --tries) {
        if (change()) return true;
        QThread::msleep(pauseMilliseconds);
    }
    return change();
}

Notice cannotWrite(const QString& path, const std::string& reason) {
    Notice message("The file cannot be written: %1.", systemReason(reason));
    const QFileInfo file(path);
    if (file.exists() && !file.isWritable()) return message + Notice("It is read-only.");
    if (file.exists() && filesCanBeHeld) message += Notice("If another program has it open, close it there.");
    return message;
}

Result<void> copyBytes(const QString& from, const QString& to) {
    return readBytes(from).and_then([&](const std::string& bytes) { return writeBytes(to, bytes); });
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code absent;
    return QFileInfo(one) == QFileInfo(other) ||
           std::filesystem::equivalent(systemPath(one), systemPath(other), absent);
}

Result<void> moveOver(const QString& from, const QString& to) {
    std::error_code error;
    // QFile::rename will not replace a file.
    const bool isMoved = oncePermitted([&] {
        std::filesystem::rename(systemPath(from), systemPath(to), error);
        return !error;
    });
    if (isMoved) return {};
    return failure("unwritable", to.toStdString(), cannotWrite(to, error.message()));
}

void syncFolder([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    // Some file systems cannot, and there nothing better is to be had.
    if (DIR* folder = opendir(QFile::encodeName(path).constData())) {
        fsync(dirfd(folder));
        closedir(folder);
    }
#endif
}

bool holdsProject(const QString& root) {
    const QFileInfo head(root + '/' + qs(headFile));
    return head.exists() || head.isSymLink();
}

FilePtr readProjectFile(const QString& root, const std::string& path) {
    const QFileInfo info(QDir(root).filePath(qs(path)));
    if (!info.exists() && !info.isSymLink()) return nullptr;
    if (info.isSymLink() && info.isDir())
        return File::unreadable(
            "outside-project",
            Notice("This is a link to a folder, so the events in it are not read. Put the folder itself here."));
    if (!pathInside(root, path))
        return File::unreadable(
            "outside-project",
            Notice("The file is a link that leads outside the project, or its name holds a colon, so it is not read."));
    if (!info.isFile()) return File::unreadable("unreadable", Notice("This is not an ordinary file."));
    return readWhole(info.filePath(), info.size());
}

Result<Stamps> listProject(const QString& root) {
    Stamps stamps;
    if (holdsProject(root)) stamps[headFile] = stampOf(QFileInfo(root + '/' + qs(headFile)), true);
    for (const std::string_view known : projectFolders) {
        const std::string folder(known);
        // The iterator follows no link to a folder, so only this one needs checking.
        const bool isInside = pathInside(root, folder).has_value();
        const auto depth = folder == "events" ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags;
        std::size_t count = 0;
        const QString top = root + '/' + qs(folder);
        const QDir::Filters sorts = QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot;
        for (QDirIterator files(top, sorts, depth); files.hasNext();) {
            const QString name = files.next().mid(root.size() + 1);
            if (files.fileInfo().isDir() ? folder != "events" || !hidesEvents(files.fileInfo(), top)
                                         : !name.endsWith(".json", Qt::CaseInsensitive))
                continue;
            stamps[name.toStdString()] =
                stampOf(files.fileInfo(), isInside && !name.contains(':') && !name.contains('\\'));
            if (++count > limits::events)
                return failure("limit", folder, Notice("There are more files here than the limit of 200,000 events."));
        }
    }
    return stamps;
}

Result<void> refuseIfNewer(const QString& root) {
    const FilePtr head = readProjectFile(root, headFile);
    if (const auto problem = head && !head->error ? checkFormat(head->json(), "project") : std::nullopt;
        problem && problem->code == "newer-format")
        return failure(problem->code, headFile, problem->message, head->lines()["/format"]);
    return {};
}

Result<Project> openProject(const QString& path, Stamps* stamps) {
    const QFileInfo given(path);
    Project project{given.fileName() == qs(headFile) ? given.absolutePath() : QDir::cleanPath(given.absoluteFilePath()),
                    {}};
    const QDir root(project.root);
    if (!root.exists())
        return failure("no-project", path.toStdString(),
                       given.exists() ? Notice("This is a file, but a project is a folder that holds befall.json.")
                                      : Notice("There is no such folder."));

    // A newer project is left alone, even in the middle of a save.
    if (const auto known = refuseIfNewer(project.root); !known) return tl::unexpected(known.error());
    const Result<Changes> unfinished = recoverSave(project.root);
    if (!unfinished) return tl::unexpected(unfinished.error());
    if (const auto known = refuseIfNewer(project.root); !known) return tl::unexpected(known.error());
    Result<Stamps> listed = listProject(project.root);
    if (!listed) return tl::unexpected(listed.error());
    if (!listed->contains(headFile))
        return failure("no-project", path.toStdString(),
                       Notice("This folder is not a Befall project: it has no befall.json."));

    // The largest first, so that no thread is left alone with one at the end.
    std::vector<std::pair<std::string, Stamp>> order(listed->begin(), listed->end());
    std::ranges::stable_partition(order, [](const auto& file) { return file.first.starts_with("locales/"); });
    std::vector<FilePtr> files(order.size());
    inParallel(order.size(), [&](std::size_t i) {
        const auto& [name, stamp] = order[i];
        files[i] =
            stamp.isPlain ? readWhole(project.root + '/' + qs(name), stamp.size) : readProjectFile(project.root, name);
    });
    for (std::size_t i = 0; i < order.size(); ++i) project.set(order[i].first, files[i]);
    for (const auto& [name, file] : *unfinished) project.set(name, file);
    if (stamps) *stamps = std::move(*listed);
    return project;
}

} // namespace befall
