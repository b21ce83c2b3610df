#pragma once

#include "model/project/project.h"

#include <QDateTime>
#include <QLockFile>

namespace befall {

/// Edits that an editor had not saved when it was killed.
struct RecoveredEdits {
    QString file;
    QDateTime time;
    Changes changes;
    std::vector<std::string> changedSince; ///< those that are no longer on disk as they were then
};

/// One editor's mark on a project, in `.befall/`: a lock that tells others of it, and a copy of its unsaved edits.
class Presence {
public:
    explicit Presence(QString root);
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;
    /// An editor that leaves in good order has saved its edits or given them up.
    ~Presence();

    [[nodiscard]] Result<void> keep(const Project& saved, const Project& project) const;
    /// For a folder that has been moved with them in it.
    void removeMarksIn(const QString& root) const;
    /// The machines on which other editors have the project open.
    [[nodiscard]] QStringList otherEditors() const;
    /// The newest, of those that `project` does not hold already.
    [[nodiscard]] std::optional<RecoveredEdits> leftover(const Project& project) const;

private:
    QString root_;
    QString stem_;
    QLockFile lock_;
};

} // namespace befall
