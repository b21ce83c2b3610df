#include "model/exchange/xlsx.h"
#include "model/exchange/xml.h"

#include <QDir>
#include <QRegularExpression>
#include <zip.h>

namespace befall {
namespace {

[[noreturn]] void damaged() { throw Malformed(1, Notice("The workbook is damaged, or has a password.")); }

/// Counts from 0. Nothing if the reference, such as `C5`, has no letters.
std::optional<std::size_t> columnOf(const std::string& reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3))
        if (letter >= 'A' && letter <= 'Z') column = (column * 26) + static_cast<std::size_t>(letter - 'A') + 1;
    return column == 0 ? std::nullopt : std::optional(column - 1);
}

struct CellContent {
    std::string text;
    bool hasFormula = false;
    bool hasValue = false;
};

/// Joins rich text, and passes over phonetic guides.
CellContent cellContent(XmlReader& xml) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    CellContent content;
    QString text;
    for (const int inside = xml.depth(); xml.next() && xml.depth() >= inside;) {
        content.hasFormula = content.hasFormula || xml.opens("f");
        if (xml.opens("rPh")) xml.content();
        if (!xml.opens("t") && !xml.opens("v")) continue;
        text += qs(xml.content());
        content.hasValue = true;
    }
    QString plain;
    qsizetype copied = 0;
    for (const auto& match : escape.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    content.text = (plain + text.mid(copied)).toStdString();
    return content;
}

struct ShownCell {
    std::string text;
    Notice doubt = {};
    std::string exact = {};
};

/// A spreadsheet keeps "50%" or "1/2" as a number and a format, and shows it as the reader's own country would.
ShownCell shownNumber(const std::string& value, const QString& format) {
    static const QRegularExpression fixed(R"(^0(?:\.(0{1,15}))?(%?)$)");
    static const QRegularExpression literal(R"("[^"]*"|\\.|\[[^\]hms]*\]|\[[A-Z$][^\]]*\]|General)");
    static const QRegularExpression ofDate("[ymdhs/]|^$", QRegularExpression::CaseInsensitiveOption);
    const double number = qs(value).toDouble();
    const QRegularExpressionMatch parts = fixed.match(format);
    const QString code = QString(format).replace(literal, "0");
    const bool isPercent = code.contains('%');
    const std::string exact =
        code.contains(ofDate)
            ? ""
            : QString::number(number * (isPercent ? 100 : 1), 'g', 14).toStdString() + (isPercent ? "%" : "");
    QString text = QString::number(number, 'g', 15);
    if (parts.hasMatch())
        text = QString::number(number * (isPercent ? 100 : 1), 'f', static_cast<int>(parts.capturedLength(1))) +
               parts.captured(2);
    else if (format.toLower() != "general" && format != "@")
        return {"",
                Notice("It is a date or a formatted number, so it is not taken. Format it as text, and type it again."),
                exact};
    if (!text.contains('.') && !text.contains('e')) return {text.toStdString(), {}, text == qs(exact) ? "" : exact};
    return {text.toStdString(), Notice("Check that it is taken as you meant it."), exact};
}

class Workbook {
public:
    explicit Workbook(const std::string& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (zip_) return;
        zip_source_free(source);
        damaged();
    }

    std::vector<Sheet> sheets() && {
        const std::string book = "xl/workbook.xml";
        if (!has(book)) throw Malformed(1, Notice("This is not an Excel workbook. Save it as .xlsx."));
        if (const std::string name = "xl/sharedStrings.xml"; has(name))
            for (XmlReader xml(part(name)); xml.next();)
                if (xml.opens("si")) shared_.push_back(cellContent(xml).text);
        readNumberFormats();
        std::map<std::string, std::string> targets = related(book, "");
        std::vector<Sheet> all;
        for (XmlReader xml(part(book)); xml.next();) {
            if (!xml.opens("sheet")) continue;
            const std::string& target = targets[xml.prefixedAttribute("id")];
            const std::string name = xml.attribute("name");
            all.push_back({name.empty() ? std::to_string(all.size() + 1) : name, rowsOf(target)});
        }
        return all;
    }

private:
    [[nodiscard]] bool has(const std::string& name) const {
        return zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
    }

    std::string part(const std::string& name) {
        zip_stat_t facts{};
        if (zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &facts) != 0) damaged();
        spend(facts.size);
        // The checksum is tested only by a read that meets the end.
        std::string bytes(facts.size + 1, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), facts.index, 0),
                                                                      zip_fclose);
        if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) - 1 ||
            zip_fread(file.get(), &bytes.back(), 1) != 0)
            damaged();
        bytes.pop_back();
        return decoded(bytes, encodingOfXml(bytes));
    }

    /// The parts that one refers to, by id: those whose type ends with `type`.
    std::map<std::string, std::string> related(const std::string& name, const char* type) {
        const std::string folder = name.substr(0, name.rfind('/') + 1);
        const std::string list = folder + "_rels/" + name.substr(folder.size()) + ".rels";
        std::map<std::string, std::string> targets;
        if (!has(list)) return targets;
        for (XmlReader xml(part(list)); xml.next();) {
            if (!xml.opens("Relationship") || !xml.attribute("Type").ends_with(type)) continue;
            const std::string target = xml.attribute("Target");
            targets[xml.attribute("Id")] =
                QDir::cleanPath(qs(target.starts_with('/') ? target.substr(1) : folder + target)).toStdString();
        }
        return targets;
    }

    void readNumberFormats() {
        if (!has("xl/styles.xml")) return;
        std::map<std::string, std::string> codes = {{"", "General"}, {"0", "General"}, {"1", "0"}, {"2", "0.00"},
                                                    {"9", "0%"},     {"10", "0.00%"},  {"49", "@"}};
        bool isAmongCellStyles = false;
        for (XmlReader xml(part("xl/styles.xml")); xml.next();) {
            if (xml.opens("numFmt")) codes[xml.attribute("numFmtId")] = xml.attribute("formatCode");
            isAmongCellStyles = xml.opens("cellXfs") || (isAmongCellStyles && !xml.closes("cellXfs"));
            if (isAmongCellStyles && xml.opens("xf")) numberFormats_.push_back(qs(codes[xml.attribute("numFmtId")]));
        }
    }

    ShownCell cellOf(XmlReader& xml) {
        const std::string type = xml.attribute("t");
        const QString format = numberFormats_.value(qs(xml.attribute("s")).toInt(), "General");
        CellContent content = cellContent(xml);
        if (type == "e" || (content.hasFormula && content.text.empty() && (!content.hasValue || type != "str")))
            return {
                "",
                Notice("It is a formula with no result, so it is not taken. Format it as text, and type it again.")};
        if (content.text.empty() || type == "str" || type == "inlineStr") return {std::move(content.text)};
        if (type == "b")
            return {content.text == "0" ? "FALSE" : "TRUE", Notice("Check that it is taken as you meant it.")};
        if (type != "s") return shownNumber(content.text, type == "d" ? "date" : format);
        const auto index = qs(content.text).toULongLong();
        if (index >= shared_.size()) damaged();
        return {shared_[index]};
    }

    Grid rowsOf(const std::string& sheet) {
        Grid rows;
        std::size_t column = 0;
        int line = 0;
        for (XmlReader xml(part(sheet)); xml.next();) {
            if (xml.opens("row")) {
                const int written = qs(xml.attribute("r")).toInt();
                line = written > 0 ? std::min(written, 1 << 30) : line + 1;
                column = 0;
            }
            if (!xml.opens("c")) continue;
            const std::size_t own = columnOf(xml.attribute("r")).value_or(column);
            column = own + 1;
            ShownCell cell = cellOf(xml);
            if (cell.text.empty() && cell.doubt.empty()) continue;
            if (rows.empty() || rows.back().line != line) rows.push_back({line, {}});
            std::vector<std::string>& cells = rows.back().cells;
            // One long shared string can stand in a million cells.
            spend(cell.text.size() + ((std::max(column, cells.size()) - cells.size()) * sizeof(std::string)));
            cells.resize(std::max(column, cells.size()));
            cells[own] = std::move(cell.text);
            if (!cell.doubt.empty() || !cell.exact.empty())
                rows.back().remarks[own] = {.doubt = std::move(cell.doubt), .exact = std::move(cell.exact)};
        }
        for (const auto& comments : related(sheet, "/comments")) readComments(comments.second, rows);
        return rows;
    }

    void readComments(const std::string& name, Grid& rows) {
        static const QRegularExpression letters("^[A-Z]+");
        // Excel puts a notice before its copy of a threaded comment.
        static const QRegularExpression notice(R"(^\[Threaded comment\].*?\nComment:\s*)",
                                               QRegularExpression::DotMatchesEverythingOption);
        for (XmlReader xml(part(name)); xml.next();) {
            if (!xml.opens("comment")) continue;
            const std::string reference = xml.attribute("ref");
            const int line = qs(reference).remove(letters).toInt();
            const auto row = std::ranges::lower_bound(rows, line, {}, &TableRow::line);
            if (row != rows.end() && row->line == line)
                row->remarks[columnOf(reference).value_or(0)].comment =
                    qs(cellContent(xml).text).remove(notice).toStdString();
        }
    }

    void spend(std::size_t bytes) {
        constexpr std::size_t mostUnpackedBytes = 128U << 20U;
        if (bytes > mostUnpackedBytes - spent_)
            throw Malformed(1, Notice("The workbook unpacks to more than the limit of 128 MiB."), "limit");
        spent_ += bytes;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::vector<std::string> shared_;
    QStringList numberFormats_; ///< by a cell's style
    std::size_t spent_ = 0;
};

} // namespace

bool isWorkbook(std::string_view bytes) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Malformed(1, Notice("This is an old .xls workbook, or has a password. Save it as .xlsx."));
    return bytes.starts_with("PK\x03\x04");
}

std::vector<Sheet> readXlsx(const std::string& bytes) { return Workbook(bytes).sheets(); }

} // namespace befall
