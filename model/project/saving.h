#pragma once

#include "model/project/project.h"

#include <functional>

namespace befall {

/// The code of a save that failed only after all was safely written: the folder opens as the new project.
inline const std::string unfinishedSave = "unfinished-save";

/// Writes the files in which `project` differs from `saved`. Wherever that is cut short, the folder opens
/// as the one or the other. `beforeEachWrite` lets a test cut it short.
Result<void> saveProject(const Project& saved, const Project& project,
                         const std::function<void()>& beforeEachWrite = {});

/// Carries through a save that was cut short after all its files were staged. Gives those that still cannot be
/// put in place.
Result<Changes> recoverSave(const QString& root);

/// Whether the files on disk are partly those of one save and partly those of the next.
[[nodiscard]] bool isBeingSaved(const QString& root);

/// A path in the project's own `.befall/` folder, which git ignores. Makes the folder.
[[nodiscard]] Result<QString> privatePath(const QString& root, const std::string& name);

} // namespace befall
