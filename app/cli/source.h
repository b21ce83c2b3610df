#pragma once

#include "model/project/project.h"
#include "runtime/rules/rules.h"

namespace befall::cli {

using Findings = std::vector<Finding>;

[[nodiscard]] Finding findingOf(const JsonError& error, const std::string& file);
/// From a project's folder, which must have no errors, or from a pack.
[[nodiscard]] tl::expected<std::shared_ptr<const Rules>, Findings> loadRules(const std::string& source);

} // namespace befall::cli
