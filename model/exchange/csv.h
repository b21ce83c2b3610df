#pragma once

#include "model/exchange/table.h"

namespace befall {

/// By which a spreadsheet knows UTF-8.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// How many of a table's headings are understood, and how many there are.
using HeadingFit = std::function<std::pair<std::size_t, std::size_t>(const Sheet&)>;
/// Takes the separator by which the heading fits best. Throws Malformed.
[[nodiscard]] Sheet csvSheet(std::string_view text, const HeadingFit& fitOf);
/// `isForPeople` guards each cell, and ends lines as a spreadsheet does.
[[nodiscard]] std::string csvText(const Grid& grid, char separator, bool isForPeople);

[[nodiscard]] Records readCsv(std::string_view text, const ReadOptions& options);
[[nodiscard]] std::string writeCsv(OutgoingStrings& strings, TableStyle style);

} // namespace befall
