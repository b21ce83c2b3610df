#pragma once

#include "model/exchange/table.h"

namespace befall {

/// Finds the separator itself.
[[nodiscard]] Records readCsv(std::string_view text, const ReadOptions& options);
[[nodiscard]] std::string writeCsv(OutgoingStrings& strings, TableStyle style);

} // namespace befall
