#pragma once

#include "model/project/project.h"

#include <functional>

namespace befall {

/// Writes the files in which `project` differs from `saved`. Wherever that is cut short, the folder opens
/// as the one or the other. `beforeEachWrite` lets a test cut it short by throwing.
Result<void> saveProject(const Project& saved, const Project& project,
                         const std::function<void()>& beforeEachWrite = {});

/// Carries through a save whose files were all staged.
Result<void> finishSave(const QString& root, const std::function<void()>& beforeEachWrite = {});

/// A path in the project's own `.befall/` folder, which git ignores. Makes the folder.
[[nodiscard]] Result<QString> privatePath(const QString& root, const std::string& name);

} // namespace befall
