#pragma once

#include "model/exchange/records.h"

namespace befall {

struct TableRow {
    /// What a workbook knows of a cell besides its text.
    struct Remark {
        std::string comment = {};
        Notice doubt = {};      ///< why the text may not be what was typed
        std::string exact = {}; ///< of a number that is no date, where its format rounds or hides it
    };
    int line = 1;
    std::vector<std::string> cells;
    std::map<std::size_t, Remark> remarks = {}; ///< by column
};
using Grid = std::vector<TableRow>;

struct Sheet {
    std::string name; ///< empty for a CSV file
    Grid rows;
};

/// As a spreadsheet calls it: A, B, … AA.
[[nodiscard]] inline std::string columnLetters(std::size_t column) {
    return (column < 26 ? "" : columnLetters((column / 26) - 1)) + static_cast<char>('A' + (column % 26));
}

enum class TableStyle : std::uint8_t { Spreadsheet, Godot, Unity };

/// Warns of all that is filled and not read.
[[nodiscard]] Records readTables(const std::vector<Sheet>& sheets, const ReadOptions& options);
[[nodiscard]] Grid gridOf(OutgoingStrings& strings, TableStyle style);

/// So that a spreadsheet does not take it for a formula.
[[nodiscard]] std::string guarded(const std::string& cell);
[[nodiscard]] std::string unguarded(const std::string& cell);

} // namespace befall
