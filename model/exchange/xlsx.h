#pragma once

#include "model/exchange/table.h"

namespace befall {

/// Throws Malformed for a workbook that is too old to read.
[[nodiscard]] bool isWorkbook(std::string_view bytes);
/// Every sheet, with each cell as the text that it shows.
[[nodiscard]] std::vector<Sheet> readXlsx(const std::string& bytes);
/// Every cell is text. One too long for a spreadsheet is left out, with a warning.
[[nodiscard]] Result<std::string> workbookOf(const Sheet& table, std::size_t narrowest, Warnings& warnings);
[[nodiscard]] Result<std::string> writeXlsx(OutgoingStrings& strings);

} // namespace befall
