#include "model/project/presence.h"

#include "model/project/disk.h"
#include "model/project/saving.h"

#include <QDir>
#include <QUuid>

namespace befall {
namespace {

std::string digestOf(const FilePtr& file) { return file ? std::to_string(file->digest()) : ""; }

/// The machine of the editor that holds this lock; nothing if that editor is gone.
std::optional<QString> holderOf(const QString& path) {
    QLockFile lock(path);
    lock.setStaleLockTime(0); // only the death of its process frees it
    QString host;
    if (lock.tryLock(0) || !lock.getLockInfo(nullptr, &host, nullptr)) return std::nullopt;
    return host;
}

// A safety copy is JSON that lists the changed files. A file of translations, which can be very large, is listed as its
// patch, and the bytes that this applies to follow the JSON as they are, after a zero byte.

/// Null for a file that was removed. Takes what it uses off `bases`.
FilePtr keptFile(const Json& entry, std::string_view& bases) {
    if (const Json& patch = member(entry, "patch"); patch.is_object() && member(entry, "size").is_number_unsigned()) {
        const std::string_view base = bases.substr(0, entry["size"].get<std::size_t>());
        bases.remove_prefix(base.size());
        return File::fromBytes(File::patched(File::fromBytes(std::string(base)), patch.get<File::Patch>())->bytes());
    }
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(stringIn(entry, "bytes")));
    return entry.contains("bytes") ? File::fromBytes(bytes.toStdString()) : nullptr;
}

RecoveredEdits readLeftover(const QFileInfo& info, const Json& json, std::string_view bases, const Project& project) {
    RecoveredEdits found{info.filePath(), info.lastModified(), {}, {}};
    for (const Json& entry : listIn(json, "files")) {
        const std::string path = stringIn(entry, "path");
        const FilePtr file = keptFile(entry, bases);
        if (!isProjectPath(path) || haveSameBytes(file, project.find(path))) continue;
        found.changes[path] = file;
        if (stringIn(entry, "base") != digestOf(project.find(path))) found.changedSince.push_back(path);
    }
    return found;
}

} // namespace

Presence::Presence(QString root)
    : root_(std::move(root)),
      stem_(privatePath(root_, "editor-" + QUuid::createUuid().toString(QUuid::Id128).toStdString()).value_or("")),
      lock_(stem_ + ".lock") {
    if (!stem_.isEmpty()) lock_.tryLock(0);
}

Presence::~Presence() {
    if (!stem_.isEmpty()) QFile::remove(stem_ + ".json");
}

Result<void> Presence::keep(const Project& saved, const Project& project) const {
    Json files = Json::array();
    std::vector<std::string_view> bases;
    for (const std::string& path : changedFiles(saved, project)) {
        Json entry = {{"path", path}, {"base", digestOf(saved.find(path))}};
        if (const FilePtr file = project.find(path); file && !file->patch().empty()) {
            entry["patch"] = file->patch();
            entry["size"] = bases.emplace_back(file->base().ownBytes()).size();
        } else if (file) {
            entry["bytes"] = QByteArray::fromStdString(file->bytes()).toBase64().toStdString();
        }
        files.push_back(std::move(entry));
    }
    if (files.empty()) {
        if (!stem_.isEmpty()) QFile::remove(stem_ + ".json");
        return {};
    }
    if (stem_.isEmpty()) return failure("unwritable", ".befall", Notice("This folder cannot be made."));
    // It must not bring back a folder that has been deleted.
    return privatePath(root_, fileNameOf(stem_.toStdString()) + ".json").and_then([&](const QString& path) {
        std::string copy = Json{{"files", std::move(files)}}.dump();
        if (!bases.empty()) copy += '\0';
        bases.insert(bases.begin(), copy);
        return writePieces(path, bases);
    });
}

void Presence::removeMarksIn(const QString& root) const {
    for (const char* suffix : {".lock", ".json"})
        if (const auto path = pathInside(root, ".befall/" + fileNameOf(stem_.toStdString()) + suffix))
            QFile::remove(*path);
}

QStringList Presence::otherEditors() const {
    QStringList hosts;
    if (stem_.isEmpty()) return hosts;
    for (const QFileInfo& lock : QFileInfo(stem_).dir().entryInfoList({"editor-*.lock"}, QDir::Files))
        if (const auto host = lock.filePath() == stem_ + ".lock" ? std::nullopt : holderOf(lock.filePath()))
            hosts.append(*host);
    return hosts;
}

std::optional<RecoveredEdits> Presence::leftover(const Project& project) const {
    if (stem_.isEmpty()) return std::nullopt;
    for (const QFileInfo& info :
         QFileInfo(stem_).dir().entryInfoList({"editor-*.json"}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        if (holderOf(info.path() + '/' + info.completeBaseName() + ".lock")) continue;
        const std::string copy = readBytes(info.filePath()).value_or("");
        const std::string_view list = std::string_view(copy).substr(0, copy.find('\0'));
        const ParsedJson parsed = parseJson(list);
        if (parsed.error) continue;
        const std::string_view bases = std::string_view(copy).substr(std::min(list.size() + 1, copy.size()));
        if (auto found = readLeftover(info, parsed.value, bases, project); !found.changes.empty()) return found;
        QFile::remove(info.filePath());
    }
    return std::nullopt;
}

} // namespace befall
