#include "model/exchange/csv.h"

namespace befall {
namespace {

class CsvReader {
public:
    CsvReader(std::string_view text, char separator, int line) : text_(text), separator_(separator), line_(line) {}

    bool skipsSpaces = false; ///< after a separator, as in a table typed by hand

    Grid rows(std::size_t most) && {
        constexpr std::size_t mostCells = 10'000'000;
        Grid grid;
        for (std::size_t cells = 0; at_ < text_.size() && grid.size() < most;) {
            TableRow row{line_, {}};
            for (bool more = true; more; more = take() == separator_) {
                row.cells.push_back(cell());
                if (++cells > mostCells)
                    throw Malformed(line_, "The table has more than the limit of 10,000,000 cells.", "limit");
            }
            ++line_;
            if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
            if (std::ranges::any_of(row.cells, [](const std::string& one) { return !one.empty(); }))
                grid.push_back(std::move(row));
        }
        return grid;
    }

private:
    [[nodiscard]] bool isAtEnd() const {
        return at_ == text_.size() || text_[at_] == separator_ || text_[at_] == '\n' || text_[at_] == '\r';
    }

    /// The end of the text counts as a line break.
    char take() { return at_ < text_.size() ? text_[at_++] : '\n'; }

    std::string cell() {
        std::string value;
        while (skipsSpaces && text_.substr(at_).starts_with(' ')) take();
        if (isAtEnd() || text_[at_] != '"') {
            while (!isAtEnd()) value += text_[at_++];
            return value;
        }
        const int opened = line_;
        take();
        while (true) {
            if (at_ == text_.size()) throw Malformed(opened, "A cell has no closing quote.");
            const char letter = take();
            if (letter == '"' && !text_.substr(at_).starts_with('"')) break;
            if (letter == '"') take();
            if (letter == '\n') ++line_;
            if (letter != '\r' || !text_.substr(at_).starts_with('\n')) value += letter;
        }
        if (!isAtEnd())
            throw Malformed(line_, "A cell goes on after its closing quote. A quote inside a cell must be doubled.");
        return value;
    }

    std::string_view text_;
    char separator_;
    int line_;
    std::size_t at_ = 0;
};

/// The one that makes the heading name the most languages.
char separatorOf(std::string_view text) {
    std::pair<std::size_t, char> best = {0, ','};
    for (const char separator : {',', ';', '\t', '|'}) {
        try {
            // Row by row, since a mistake further down must not hide the heading.
            std::size_t languages = 0;
            for (std::size_t rows = 1; rows <= 20 && languages == 0; ++rows)
                languages = languagesInHeading(CsvReader(text, separator, 1).rows(rows));
            if (languages > best.first) best = {languages, separator};
        } catch (const Malformed&) {
            continue; // so it is not this one
        }
    }
    return best.second;
}

/// Whether the first line that has separators has a space after each.
bool hasSpacedHeading(std::string_view text, char separator) {
    const std::size_t first = std::min(text.find(separator), text.size());
    const QString line = qs(text.substr(first, text.find('\n', first) - first));
    return !line.isEmpty() && line.count(QChar(separator)) == line.count(QString(QChar(separator)) + ' ');
}

} // namespace

Records readCsv(const std::string& bytes, const ReadOptions& options) {
    constexpr std::size_t sniffedBytes = 1U << 16U;
    const std::string whole = decoded(bytes, options.encoding);
    std::string_view text = whole;
    const bool namesSeparator =
        text.starts_with("sep=") && text.size() > 4 && text.find('\n') != std::string_view::npos;
    const char separator = namesSeparator ? text[4] : separatorOf(text.substr(0, sniffedBytes));
    if (namesSeparator) text.remove_prefix(text.find('\n') + 1);
    CsvReader reader(text, separator, namesSeparator ? 2 : 1);
    reader.skipsSpaces = hasSpacedHeading(text, separator);
    return recordsOf(std::move(reader).rows(text.size()), options, true);
}

std::string writeCsv(const Records& records, TableStyle style) {
    const bool isForPeople = style == TableStyle::Spreadsheet;
    std::string text = isForPeople ? "\xEF\xBB\xBF" : "";
    for (const TableRow& row : gridOf(records, style)) {
        for (const std::string& cell : row.cells) {
            const std::string value = isForPeople ? guarded(cell) : cell;
            // A spreadsheet that splits at ; or a tab must not find a formula in the middle.
            const bool needsQuotes = value.find_first_of("\",;|\t\r\n") != std::string::npos ||
                                     value.starts_with(' ') || value.ends_with(' ');
            text += (needsQuotes ? '"' + QByteArray::fromStdString(value).replace('"', "\"\"").toStdString() + '"'
                                 : value) +
                    ',';
        }
        text.pop_back();
        text += isForPeople ? "\r\n" : "\n";
    }
    return text;
}

} // namespace befall
