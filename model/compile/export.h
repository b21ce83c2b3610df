#pragma once

#include "model/compile/compiler.h"
#include "model/compile/save_impact.h"

#include <set>

namespace befall {

struct Pack {
    std::string bytes;
    std::set<std::string> images;
    std::size_t eventCount = 0; ///< without those that are off
    int format = 1;
};

/// Refuses a project with errors. The same project gives the same bytes.
[[nodiscard]] Result<Pack> buildPack(const Compiled& compiled, bool withStandIns, bool withDrafts = false);

/// The project compiled without the translations that have these tags.
[[nodiscard]] std::shared_ptr<const Compiled>
withoutLanguages(Project project, const std::shared_ptr<const Compiled>& compiled, const std::set<std::string>& tags);

/// What the pack does to saves that were made with the one in this file.
[[nodiscard]] Result<std::vector<Impact>> impactOf(const Pack& pack, const QString& olderPack);

/// Copies the pictures to `assets`, if that is given, under the paths that the pack uses. A different file that
/// it replaces is kept beside it; gives that path, or none.
Result<QString> writePack(const Project& project, const Pack& pack, const QString& path, const QString& assets);

/// Writes a file that is no part of the project, unless it would land among those that are.
Result<void> writeOutside(const Project& project, const QString& path, std::string_view bytes);

} // namespace befall
