#pragma once

#include "model/exchange/table.h"

namespace befall {

/// Finds the separator itself.
[[nodiscard]] Records readCsv(const std::string& bytes, const ReadOptions& options);
[[nodiscard]] std::string writeCsv(const Records& records, TableStyle style);

} // namespace befall
