#include "model/project/disk.h"

#include "model/project/saving.h"
#include "runtime/rules/pack.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QStringDecoder>

namespace befall {
namespace {

FilePtr unreadable(std::string code, std::string message) {
    return std::make_shared<const File>(File{{}, nullptr, JsonError{1, std::move(code), std::move(message)}});
}

} // namespace

std::string toUtf8(const std::string& bytes) {
    // JSON begins with an ASCII character, so a zero in the first two bytes means UTF-16 without a mark.
    const bool littleEndian = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
    const bool bigEndian = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
    if (!littleEndian && !bigEndian) return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
    QStringDecoder decoder(littleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE);
    return QString(decoder(QByteArrayView(bytes.data(), std::ssize(bytes)))).toStdString();
}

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
                       "The file cannot be read: " + file.errorString().toStdString() + ".");
    return file.readAll().toStdString();
}

Result<void> writeBytes(const QString& path, std::string_view bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    const QByteArrayView view(bytes);
    if (file.open(QIODevice::WriteOnly) && file.write(view.data(), view.size()) == view.size() && file.commit())
        return {};
    return failure("unwritable", path.toStdString(),
                   "The file cannot be written: " + file.errorString().toStdString() + ".");
}

FilePtr readProjectFile(const QString& root, const std::string& path) {
    const QFileInfo info(QDir(root).filePath(qs(path)));
    if (!info.exists() && !info.isSymLink()) return nullptr;
    if (!pathInside(root, path))
        return unreadable(
            "outside-project",
            "The file is a link that leads outside the project, or its name holds a colon, so it is not read.");
    if (!info.isFile()) return unreadable("unreadable", "This is not an ordinary file.");
    if (static_cast<std::size_t>(info.size()) > limits::fileBytes)
        return unreadable("limit", "The file is larger than the limit of 64 MiB.");
    auto bytes = readBytes(info.filePath());
    return bytes ? File::fromBytes(std::move(*bytes)) : unreadable(bytes.error().code, bytes.error().message);
}

Result<Project> openProject(const QString& path) {
    const QFileInfo given(path);
    Project project{given.fileName() == qs(headFile) ? given.absolutePath() : QDir::cleanPath(given.absoluteFilePath()),
                    {}};
    const QDir root(project.root);
    if (!root.exists())
        return failure("no-project", path.toStdString(),
                       given.exists() ? "This is a file, but a project is a folder that holds befall.json."
                                      : "There is no such folder.");

    const auto readHead = [&]() -> Result<FilePtr> {
        FilePtr head = readProjectFile(project.root, headFile);
        if (const auto problem = head && !head->error ? checkFormat(head->json, "project") : std::nullopt;
            problem && problem->code == "newer-format")
            return failure(problem->code, headFile, problem->message, head->lines()["/format"]);
        return head;
    };
    // A newer project is left alone, even in the middle of a save.
    const auto head = readHead().and_then([&](const FilePtr&) { return finishSave(project.root); }).and_then(readHead);
    if (!head) return tl::unexpected(head.error());
    if (!*head)
        return failure("no-project", path.toStdString(), "This folder is not a Befall project: it has no befall.json.");
    project.files[headFile] = *head;

    for (const QString folder : {"events", "scenarios", "locales", "layout"}) {
        const auto depth = folder == "events" ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags;
        QStringList names;
        for (QDirIterator files(root.filePath(folder), {"*.json"}, QDir::Files | QDir::System, depth);
             files.hasNext();) {
            names.append(root.relativeFilePath(files.next()));
            if (static_cast<std::size_t>(names.size()) > limits::events)
                return failure("limit", folder.toStdString(),
                               "There are more files here than the limit of 200,000 events.");
        }
        for (const QString& name : names)
            if (FilePtr file = readProjectFile(project.root, name.toStdString()))
                project.files[name.toStdString()] = std::move(file);
    }
    return project;
}

} // namespace befall
