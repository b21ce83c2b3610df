#include "model/exchange/xlsx.h"
#include "model/project/disk.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace befall {
namespace {

constexpr std::size_t widestColumn = 50;

/// The library escapes control characters, but not these.
QByteArray escapedCell(const std::string& cell) {
    static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
    return qs(cell)
        .replace(looksEscaped, "_x005F_")
        .replace(QChar(0), "_x0000_")
        .replace(QChar(0xFFFE), "_xFFFE_")
        .replace(QChar(0xFFFF), "_xFFFF_")
        .toUtf8();
}

} // namespace

Result<std::string> writeXlsx(OutgoingStrings& strings) {
    return workbookOf({"Strings", gridOf(strings, TableStyle::Spreadsheet)}, widestColumn, strings);
}

Result<std::string> workbookOf(const Sheet& table, std::size_t narrowest, Warnings& warnings) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.xlsx");
    const Grid& grid = table.rows;
    lxw_workbook* book = workbook_new(QFile::encodeName(path).constData());
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    // Formatted as text, an empty cell too will not take "+5 gold" for a formula.
    lxw_format* text = workbook_add_format(book);
    format_set_num_format(text, "@");
    format_set_text_wrap(text);
    format_set_align(text, LXW_ALIGN_VERTICAL_TOP);
    for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(grid[0].cells.size()); ++column) {
        std::size_t width = narrowest;
        for (const TableRow& row : grid)
            width = std::max(width, row.cells[column].empty() ? 0 : row.cells[column].size() + 2);
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min(width, widestColumn)), text);
    }
    worksheet_freeze_panes(sheet, 1, 1);
    for (lxw_row_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].cells.size(); ++column) {
            const QByteArray cell = escapedCell(grid[row].cells[column]);
            if (worksheet_write_string(sheet, row, static_cast<lxw_col_t>(column), cell.constData(), text) !=
                LXW_NO_ERROR)
                warnings.warn("left-out", Notice("%1 is left out. A cell holds at most 32,767 letters.",
                                                 quote(grid[row].cells[0])));
        }
    }
    if (workbook_close(book) != LXW_NO_ERROR)
        return failure("unwritable", path.toStdString(), Notice("The workbook cannot be made."));
    return readBytes(path);
}

} // namespace befall
