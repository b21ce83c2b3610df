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

Leftover readLeftover(const QFileInfo& info, const Json& json, const Project& project) {
    Leftover found{info.filePath(), info.lastModified(), {}, {}};
    for (const Json& entry : listIn(json, "files")) {
        const std::string path = stringIn(entry, "path");
        const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(stringIn(entry, "bytes")));
        const FilePtr file = entry.contains("bytes") ? File::fromBytes(bytes.toStdString()) : nullptr;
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
    for (const std::string& path : changedFiles(saved, project)) {
        Json entry = {{"path", path}, {"base", digestOf(saved.find(path))}};
        if (const FilePtr file = project.find(path))
            entry["bytes"] = QByteArray::fromStdString(file->bytes()).toBase64().toStdString();
        files.push_back(std::move(entry));
    }
    if (files.empty()) {
        if (!stem_.isEmpty()) QFile::remove(stem_ + ".json");
        return {};
    }
    if (stem_.isEmpty()) return failure("unwritable", ".befall", "This folder cannot be made.");
    return writeBytes(stem_ + ".json", Json{{"files", std::move(files)}}.dump());
}

QStringList Presence::otherEditors() const {
    QStringList hosts;
    if (stem_.isEmpty()) return hosts;
    for (const QFileInfo& lock : QFileInfo(stem_).dir().entryInfoList({"editor-*.lock"}, QDir::Files))
        if (const auto host = lock.filePath() == stem_ + ".lock" ? std::nullopt : holderOf(lock.filePath()))
            hosts.append(*host);
    return hosts;
}

std::optional<Leftover> Presence::leftover(const Project& project) const {
    if (stem_.isEmpty()) return std::nullopt;
    for (const QFileInfo& info :
         QFileInfo(stem_).dir().entryInfoList({"editor-*.json"}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        if (holderOf(info.path() + '/' + info.completeBaseName() + ".lock")) continue;
        const ParsedJson parsed = parseJson(readBytes(info.filePath()).value_or(""));
        if (parsed.error) continue;
        if (Leftover found = readLeftover(info, parsed.value, project); !found.changes.empty()) return found;
        QFile::remove(info.filePath());
    }
    return std::nullopt;
}

} // namespace befall
