#pragma once

#include "model/exchange/import_plan.h"
#include "model/exchange/table.h"

namespace befall {

/// A row for each term, and a column for each language.
[[nodiscard]] Grid glossaryGrid(const Compiled& compiled, const std::vector<std::string>& languages);
/// Adds terms and changes their translations. It removes none.
[[nodiscard]] Result<ImportPlan> planGlossary(const Compiled& compiled, const Records& records,
                                              const ReadOptions& options);

} // namespace befall
