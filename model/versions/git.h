#pragma once

#include "model/project/project.h"

// All that runs git. It is needed only by those who use these.
namespace befall {

struct Commit {
    QString id;
    QString subject;
    QString date;
    QString author;
};
/// Those that changed the project, or one path in it, the newest first. None if it is not kept in git.
[[nodiscard]] std::vector<Commit> recentCommits(const QString& root, const QString& path = ".", int most = 30);
/// Null if the commit lacks it.
[[nodiscard]] FilePtr fileInCommit(const QString& root, const Commit& commit, const std::string& path);

/// `version` is a project's folder, or else a git revision of the project at `root`.
[[nodiscard]] Result<Project> openVersion(const QString& root, const QString& version);

/// Merges three versions of a project's file, by id and key, into `ours`. Gives the conflicts, which are then marked
/// in the file as git marks them.
[[nodiscard]] Result<std::vector<std::string>> mergeFiles(const QString& base, const QString& ours,
                                                          const QString& theirs);

/// Makes the command `befall merge` git's merge driver for the project's files, in this clone.
Result<void> setUpMergeDriver(const QString& root);
[[nodiscard]] bool hasMergeDriver(const QString& root);

} // namespace befall
