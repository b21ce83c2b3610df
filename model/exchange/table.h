#pragma once

#include "model/exchange/records.h"

namespace befall {

struct TableRow {
    int line = 1;
    std::vector<std::string> cells;
};
using Grid = std::vector<TableRow>;

enum class TableStyle : std::uint8_t { Spreadsheet, Godot, Unity };

/// How many languages the heading row names; it is among the first few rows, or there is none.
[[nodiscard]] std::size_t languagesInHeading(const Grid& grid);
/// With `mayBeGuarded`, a spreadsheet's cells lose the apostrophe that `guarded` gave them.
[[nodiscard]] Records recordsOf(const Grid& grid, const ReadOptions& options, bool mayBeGuarded);
[[nodiscard]] Grid gridOf(const Records& records, TableStyle style);

/// So that a spreadsheet does not take it for a formula.
[[nodiscard]] std::string guarded(const std::string& cell);

} // namespace befall
