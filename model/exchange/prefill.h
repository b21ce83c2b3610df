#pragma once

#include "model/exchange/import_plan.h"

namespace befall {

/// A project's finished translations, as a memory.
[[nodiscard]] Records memoryOf(const Compiled& compiled);
/// A draft for each string that has no translation, where the records have a source that is like enough.
[[nodiscard]] Result<ImportPlan> planPrefill(const Compiled& compiled, const Records& records,
                                             const ReadOptions& options);

} // namespace befall
