#include "model/exchange/xlsx.h"

#include "model/exchange/xml.h"
#include "model/project/disk.h"
#include "runtime/base/names.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>
#include <zip.h>

namespace befall {
namespace {

constexpr std::size_t mostUnpackedBytes = 128U << 20U;

class Workbook {
public:
    explicit Workbook(const std::string& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (zip_) return;
        zip_source_free(source);
        throw Malformed(1, "The workbook is damaged, or has a password.");
    }

    /// Empty if there is none.
    QByteArray part(const std::string& name) {
        zip_stat_t facts{};
        if (zip_stat(zip_.get(), name.c_str(), 0, &facts) != 0) return {};
        spend(facts.size);
        QByteArray bytes(static_cast<qsizetype>(facts.size), 0);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(zip_.get(), name.c_str(), 0),
                                                                      zip_fclose);
        if (!file || zip_fread(file.get(), bytes.data(), facts.size) != bytes.size())
            throw Malformed(1, "The workbook is damaged, or has a password.");
        return bytes;
    }

    std::vector<std::string> sheets() {
        std::map<std::string, std::string> targets;
        for (XmlReader xml(part("xl/_rels/workbook.xml.rels")); xml.next();)
            if (xml.opens("Relationship")) targets[xml.attribute("Id")] = xml.attribute("Target");
        std::vector<std::string> names;
        for (XmlReader xml(part("xl/workbook.xml")); xml.next();)
            if (const std::string target = xml.opens("sheet") ? targets[xml.attribute("id")] : ""; !target.empty())
                names.push_back(target.starts_with('/') ? target.substr(1) : "xl/" + target);
        if (const QByteArray strings = part("xl/sharedStrings.xml"); !strings.isEmpty())
            for (XmlReader xml(strings); xml.next();)
                if (xml.opens("si")) shared_.push_back(cellContent(xml));
        return names;
    }

    Grid grid(const std::string& sheet) {
        constexpr std::size_t mostColumns = 300;
        Grid rows;
        for (XmlReader xml(part(sheet)); xml.next();) {
            if (xml.opens("row")) rows.push_back({std::max(1, qs(xml.attribute("r")).toInt()), {}});
            if (!xml.opens("c") || rows.empty()) continue;
            std::vector<std::string>& cells = rows.back().cells;
            std::size_t column = 0;
            for (const char letter : xml.attribute("r").substr(0, 3))
                if (letter >= 'A' && letter <= 'Z') column = (column * 26) + static_cast<std::size_t>(letter - 'A') + 1;
            if (column == 0) column = cells.size() + 1;
            const std::string type = xml.attribute("t");
            std::string value = cellContent(xml);
            if (const auto index = qs(value).toULongLong(); type == "s")
                value = index < shared_.size() ? shared_[index] : "";
            if (type == "e" || value.empty() || column > mostColumns) continue;
            // One long shared string can stand in a million cells.
            spend(value.size() + ((std::max(column, cells.size()) - cells.size()) * sizeof(std::string)));
            cells.resize(std::max(column, cells.size()));
            cells[column - 1] = std::move(value);
        }
        std::erase_if(rows, [](const TableRow& row) { return row.cells.empty(); });
        return rows;
    }

private:
    void spend(std::size_t bytes) {
        if (bytes > mostUnpackedBytes - spent_)
            throw Malformed(1, "The workbook unpacks to more than the limit of 128 MiB.", "limit");
        spent_ += bytes;
    }

    /// Joins rich text, and passes over phonetic guides and formulas.
    static std::string cellContent(XmlReader& xml) {
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        QString text;
        for (const int inside = xml.depth(); xml.next() && xml.depth() >= inside;) {
            if (xml.opens("rPh"))
                xml.content();
            else if (xml.opens("t") || xml.opens("v"))
                text += qs(xml.content());
        }
        QString plain;
        qsizetype copied = 0;
        for (const auto& match : escape.globalMatch(text)) {
            plain += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
            copied = match.capturedEnd();
        }
        return (plain + text.mid(copied)).toStdString();
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::vector<std::string> shared_;
    std::size_t spent_ = 0;
};

} // namespace

Records readXlsx(const std::string& bytes, const ReadOptions& options) {
    Workbook book(bytes);
    for (const std::string& sheet : book.sheets())
        if (const Grid grid = book.grid(sheet); languagesInHeading(grid) > 0) return recordsOf(grid, options, false);
    return recordsOf({}, options, false);
}

Result<std::string> writeXlsx(Records& records) {
    static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
    const QTemporaryDir folder;
    const QString path = folder.filePath("strings.xlsx");
    const Grid grid = gridOf(records, TableStyle::Spreadsheet);
    lxw_workbook* book = workbook_new(QFile::encodeName(path).constData());
    lxw_worksheet* sheet = workbook_add_worksheet(book, "Strings");
    // Formatted as text, an empty cell too will not take "+5 gold" for a formula.
    lxw_format* text = workbook_add_format(book);
    format_set_num_format(text, "@");
    format_set_text_wrap(text);
    format_set_align(text, LXW_ALIGN_VERTICAL_TOP);
    worksheet_set_column(sheet, 0, static_cast<lxw_col_t>(grid[0].cells.size() - 1), 50, text);
    worksheet_freeze_panes(sheet, 1, 1);
    for (lxw_row_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].cells.size(); ++column) {
            const QByteArray cell =
                qs(grid[row].cells[column]).replace(looksEscaped, "_x005F_").replace(QChar(0), "_x0000_").toUtf8();
            if (worksheet_write_string(sheet, row, static_cast<lxw_col_t>(column), cell.constData(), text) !=
                LXW_NO_ERROR)
                records.problems.push_back(
                    {{Severity::Warning, "left-out", "",
                      inQuotes(grid[row].cells[0]) + " is left out. A cell holds at most 32,767 letters."},
                     "",
                     1});
        }
    }
    if (workbook_close(book) != LXW_NO_ERROR)
        return failure("unwritable", path.toStdString(), "The workbook cannot be made.");
    return readBytes(path);
}

} // namespace befall
