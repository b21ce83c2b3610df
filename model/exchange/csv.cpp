#include "model/exchange/csv.h"

#include "model/exchange/columns.h"

namespace befall {
namespace {

/// Whether the first line that has separators has a space after each.
bool hasSpacedHeading(std::string_view text, char separator) {
    const std::size_t first = std::min(text.find(separator), text.size());
    const QString line = qs(text.substr(first, text.find_first_of("\r\n", first) - first));
    return !line.isEmpty() && line.count(QChar(separator)) == line.count(QString(QChar(separator)) + ' ');
}

class CsvReader {
public:
    CsvReader(std::string_view text, char separator)
        : text_(text), separator_(separator), skipsSpaces_(hasSpacedHeading(text, separator)) {}

    /// Adds rows until there are `most`. Those before a mistake stay in `grid`.
    void readInto(Grid& grid, std::size_t most) {
        constexpr std::size_t mostCells = 10'000'000;
        for (std::size_t cells = 0; at_ < text_.size() && grid.size() < most;) {
            TableRow row{line_, {}};
            for (bool more = true; more; more = take() == separator_) {
                row.cells.push_back(cell());
                if (++cells > mostCells)
                    throw Malformed(line_, Notice("The table has more than the limit of 10,000,000 cells."), "limit");
            }
            ++line_;
            if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
            if (std::ranges::any_of(row.cells, [](const std::string& one) { return !qs(one).trimmed().isEmpty(); }))
                grid.push_back(std::move(row));
        }
    }

private:
    [[nodiscard]] bool isAtEnd() const {
        return at_ == text_.size() || text_[at_] == separator_ || text_[at_] == '\n' || text_[at_] == '\r';
    }

    /// The end of the text counts as a line break.
    char take() { return at_ < text_.size() ? text_[at_++] : '\n'; }

    std::string cell() {
        std::string value;
        while (skipsSpaces_ && text_.substr(at_).starts_with(' ')) take();
        if (isAtEnd() || text_[at_] != '"') {
            while (!isAtEnd()) value += text_[at_++];
            return value;
        }
        const int opened = line_;
        take();
        while (true) {
            if (at_ == text_.size()) throw Malformed(opened, Notice("A cell has no closing quote."));
            const char letter = take();
            if (letter == '"' && !text_.substr(at_).starts_with('"')) break;
            if (letter == '"') take();
            if (letter == '\r' && text_.substr(at_).starts_with('\n')) continue;
            if (letter == '\n' || letter == '\r') ++line_;
            value += letter;
        }
        while (!isAtEnd() && (text_[at_] == ' ' || text_[at_] == '\t')) take();
        if (!isAtEnd())
            throw Malformed(line_,
                            Notice("A cell goes on after its closing quote. A quote inside a cell must be doubled."));
        return value;
    }

    std::string_view text_;
    char separator_;
    int line_ = 1;
    bool skipsSpaces_; ///< after a separator, as in a table typed by hand
    std::size_t at_ = 0;
};

char separatorOf(std::string_view text, const HeadingFit& fitOf) {
    constexpr std::size_t sniffedBytes = 1U << 16U;
    constexpr std::size_t sniffedRows = 25;
    char best = ',';
    std::pair<std::size_t, std::size_t> bestFit;
    for (const char separator : {',', ';', '\t', '|'}) {
        Sheet sheet;
        try {
            CsvReader(text.substr(0, sniffedBytes), separator).readInto(sheet.rows, sniffedRows);
        } catch (const Malformed&) { // NOLINT(bugprone-empty-catch): the heading may stand above the mistake
        }
        const auto fit = fitOf(sheet);
        if (fit <= bestFit) continue;
        best = separator;
        bestFit = fit;
    }
    return best;
}

} // namespace

Sheet csvSheet(std::string_view text, const HeadingFit& fitOf) {
    const std::size_t firstEnd = text.find_first_of("\r\n");
    const bool namesSeparator = text.starts_with("sep=") && firstEnd > 4 && firstEnd != std::string_view::npos;
    const char separator = namesSeparator ? text[4] : separatorOf(text, fitOf);
    // The end of that line stays, so that the others keep their numbers.
    if (namesSeparator) text.remove_prefix(firstEnd);
    Sheet sheet;
    CsvReader(text, separator).readInto(sheet.rows, text.size());
    return sheet;
}

Records readCsv(std::string_view text, const ReadOptions& options) {
    std::vector<Sheet> sheets;
    sheets.push_back(csvSheet(text, [&](const Sheet& sheet) {
        const Columns columns = columnsOf(sheet, options);
        return std::pair(columns.understoodCount(), columns.roles.size());
    }));
    return readTables(sheets, options);
}

std::string writeCsv(OutgoingStrings& strings, TableStyle style) {
    const bool isForPeople = style == TableStyle::Spreadsheet;
    return std::string(isForPeople ? byteOrderMark : "") + csvText(gridOf(strings, style), ',', isForPeople);
}

std::string csvText(const Grid& grid, char separator, bool isForPeople) {
    std::string text;
    for (const TableRow& row : grid) {
        for (const std::string& cell : row.cells) {
            const std::string value = isForPeople ? guarded(cell) : cell;
            // A spreadsheet that splits at ; or a tab must not find a formula in the middle.
            const bool needsQuotes = value.find_first_of("\",;|\t\r\n") != std::string::npos ||
                                     value.starts_with(' ') || value.ends_with(' ');
            text += (needsQuotes ? '"' + QByteArray::fromStdString(value).replace('"', "\"\"").toStdString() + '"'
                                 : value) +
                    separator;
        }
        text.pop_back();
        text += isForPeople ? "\r\n" : "\n";
    }
    return text;
}

} // namespace befall
