#pragma once

#include "model/exchange/import_plan.h"

namespace befall {

/// `options.language` is for records that name none; if they name several, only that one is taken.
[[nodiscard]] Result<ImportPlan> planImport(const Project& project, const Compiled& compiled, const Records& records,
                                            const ReadOptions& options);

} // namespace befall
