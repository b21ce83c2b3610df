#pragma once

#include "model/exchange/table.h"

namespace befall {

/// The first sheet that has a heading of languages.
[[nodiscard]] Records readXlsx(const std::string& bytes, const ReadOptions& options);
/// Every cell is text. One too long for a spreadsheet is left out, and added to the records' problems.
[[nodiscard]] Result<std::string> writeXlsx(Records& records);

} // namespace befall
