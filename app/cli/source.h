#pragma once

#include "model/project/project.h"
#include "runtime/rules/rules.h"

namespace befall::cli {

using Findings = std::vector<Finding>;

/// From a project's folder, which must have no errors, or from a pack.
[[nodiscard]] tl::expected<std::shared_ptr<const Rules>, Findings> loadRules(const std::string& source);

/// Writes a save or a report, unless that would replace the source or a part of it.
Result<void> writeBeside(const std::string& source, const std::string& path, std::string_view bytes);

} // namespace befall::cli
