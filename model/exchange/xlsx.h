#pragma once

#include "model/exchange/table.h"

namespace befall {

/// Every sheet, with each cell as the text that it shows.
[[nodiscard]] std::vector<Sheet> readXlsx(const std::string& bytes);
/// Every cell is text. One too long for a spreadsheet is left out, with a warning.
[[nodiscard]] Result<std::string> writeXlsx(OutgoingStrings& strings);

} // namespace befall
