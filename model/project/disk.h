#pragma once

#include "model/project/project.h"

namespace befall {

/// The full path, or nothing if `relative` leads outside `root`, by its spelling or through a link.
[[nodiscard]] std::optional<QString> pathInside(const QString& root, const std::string& relative);

[[nodiscard]] Result<std::string> readBytes(const QString& path);
/// All or nothing. Makes the folders on the way.
Result<void> writeBytes(const QString& path, std::string_view bytes);
Result<void> writePieces(const QString& path, std::span<const std::string_view> pieces);
Result<void> copyBytes(const QString& from, const QString& to);
[[nodiscard]] bool isSameFile(const QString& one, const QString& other);
/// Replaces `to` in one step.
Result<void> moveOver(const QString& from, const QString& to);
/// Gives whether it succeeded. Windows lets no file be replaced or removed while a virus scanner or an indexer reads
/// it, so there it tries for a second.
bool oncePermitted(const std::function<bool()>& change);
[[nodiscard]] Notice cannotWrite(const QString& path, const std::string& reason);
/// Makes the folder's list of files last through a power cut.
void syncFolder(const QString& path);

/// False once the folder has been deleted or renamed.
[[nodiscard]] bool holdsProject(const QString& root);

/// Changes when its file does.
struct Stamp {
    qint64 size = 0;
    qint64 written = 0;
    bool isPlain = false; ///< an ordinary file, known to lie inside the project

    bool operator==(const Stamp&) const = default;
};
using Stamps = std::map<std::string, Stamp>;

/// The project's files as they are on disk now.
[[nodiscard]] Result<Stamps> listProject(const QString& root);

/// `path` is a project's folder or its `befall.json`. First finishes a save that was cut short.
/// A file that cannot be read is kept, with its error; only a missing or newer project is refused.
/// `stamps` are taken before the files are read, so no later change is missed.
[[nodiscard]] Result<Project> openProject(const QString& path, Stamps* stamps = nullptr);
/// Fails if the project on disk is of a newer format than this program knows.
Result<void> refuseIfNewer(const QString& root);

/// One project file as it is on disk now; null if it is absent.
[[nodiscard]] FilePtr readProjectFile(const QString& root, const std::string& path);

/// The system's own words, of which the commonest are translated.
[[nodiscard]] inline Notice systemReason(const std::string& words) {
    for (const MessageId known : {translatable("Permission denied"), translatable("No such file or directory"),
                                  translatable("No space left on device"), translatable("Read-only file system")})
        if (words == known.text) return Notice(known);
    return verbatim(words.substr(0, words.find_last_not_of(".\r\n") + 1)); // Windows ends it as a sentence
}

} // namespace befall
