#include "model/exchange/columns.h"
#include "model/text/language_names.h"
#include "model/text/locale_data.h"

#include <set>
#include <span>

namespace befall {
namespace {

/// Those of Godot's `c_unescape`.
std::string withoutGodotEscapes(const std::string& cell) {
    constexpr std::string_view letters = "abfnrtv'\"\\";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v'\"\\";
    std::string text;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const std::size_t known =
            cell[at] == '\\' && at + 1 < cell.size() ? letters.find(cell[at + 1]) : std::string_view::npos;
        text += known == std::string_view::npos ? cell[at] : meanings[known];
        if (known != std::string_view::npos) ++at;
    }
    return text;
}

bool isEmptyCell(const std::string& cell) { return cell.find_first_not_of(" \t\r\n") == std::string::npos; }

class SheetReader {
public:
    SheetReader(const Sheet& sheet, const ReadOptions& options, Records& records)
        : sheet_(sheet), options_(options), records_(records), columns_(columnsOf(sheet, options)),
          choice_(chosenRole({id_}, options)), isCsv_(sheet.name.empty()) {}

    /// False if it has no heading.
    bool read() {
        const bool isRead =
            choice_ != "ignore" && (!translations_.empty() || columns_.find("source") || holdsOnlyNotes());
        if (!isCsv_) records_.parts.push_back({id_, sheet_.name, sheetRole(isRead), true});
        if (choice_ == "ignore") return true;
        if (!columns_.roles.empty()) listColumns(isRead);
        if (!isRead && !isCsv_)
            records_.warn("unread-sheet",
                          Notice("The sheet %1 is not read, since no row names its languages.", quote(sheet_.name)));
        if (!isRead) return false;
        if (columns_.isGlossary) records_.use = FileUse::Glossary;
        for (const TableRow& row : body())
            if (row.cells != heading().cells && fitsHeading(row)) readRow(row);
        return true;
    }

    [[nodiscard]] bool isMeantBy(const std::string& id) const {
        std::vector<std::string> ids = {id_};
        for (std::size_t i = 0; i < columns_.roles.size(); ++i)
            std::ranges::copy(columnIds(sheet_, headingOf(i), i), std::back_inserter(ids));
        return std::ranges::any_of(ids, [&](const std::string& own) { return isSameId(own, id); });
    }

private:
    [[nodiscard]] const TableRow& heading() const { return sheet_.rows[columns_.headingRow]; }
    [[nodiscard]] std::span<const TableRow> body() const {
        return std::span(sheet_.rows).subspan(columns_.headingRow + 1);
    }
    [[nodiscard]] std::string headingOf(std::size_t column) const {
        return column < heading().cells.size() ? qs(heading().cells[column]).trimmed().toStdString() : "";
    }
    /// Such as an agency's list of questions.
    [[nodiscard]] bool holdsOnlyNotes() const {
        return translations_.empty() && columns_.find("key") && (columns_.find("note") || columns_.find("question")) &&
               !sheetLanguage_.empty();
    }
    void warn(const char* code, const Notice& message, int line) { records_.warn(code, message, line, sheet_.name); }

    /// The language of its `target` column, or else whether it is read.
    [[nodiscard]] std::string sheetRole(bool isRead) const {
        if (!isRead) return choice_ == "ignore" ? choice_ : "";
        return !sheetLanguage_.empty() && (columns_.find("target") || holdsOnlyNotes()) ? sheetLanguage_ : "read";
    }

    [[nodiscard]] std::string targetLanguage() const {
        if (!choice_.empty() && choice_ != "read") return choice_;
        const std::string named = languageNamed(sheet_.name);
        return named == options_.sourceLanguage ? "" : named;
    }

    void listColumns(bool isRead) {
        std::set<std::size_t> filled;
        for (const TableRow& row : body())
            for (std::size_t i = 0; i < row.cells.size(); ++i)
                if (!isEmptyCell(row.cells[i]) && (!isCsv_ || i < columns_.roles.size())) filled.insert(i);
        if (!filled.empty()) columns_.roles.resize(std::max(columns_.roles.size(), *filled.rbegin() + 1));
        for (std::size_t i = 0; i < columns_.roles.size(); ++i) {
            const std::string written = headingOf(i);
            if (written.empty() && !filled.contains(i)) continue;
            const std::string name = written.empty() ? columnLetters(i) : written;
            records_.parts.push_back({columnIds(sheet_, written, i).front(), name, columns_.roles[i]});
            if (!isRead || !columns_.roles[i].empty() || !filled.contains(i)) continue;
            const Notice message = Notice("The column %1 is not read.", quote(name));
            if (const auto tag = canonicalTag(written); written.size() == 2 && !tag)
                warn("unknown-language", message + tag.error(), heading().line);
            else
                warn("unread-column", message, heading().line);
        }
    }

    /// In a CSV file a stray or missing separator moves all that follows it into another column.
    bool fitsHeading(const TableRow& row) {
        const std::size_t wanted = heading().cells.size();
        if (!isCsv_ || row.cells.size() == wanted) return true;
        const Notice counts = Notice("The row has %1 cells, but the heading has %2.", row.cells.size(), wanted);
        if (row.cells.size() < wanted) {
            if (!translations_.empty() && row.cells.size() <= translations_.back())
                warn("uneven-row", counts + Notice("The last ones count as empty."), row.line);
            return true;
        }
        if (std::ranges::all_of(std::span(row.cells).subspan(wanted), isEmptyCell)) return true;
        warn("uneven-row", counts + Notice("It is not read. A text that holds the separator must be in quotes."),
             row.line);
        return false;
    }

    [[nodiscard]] std::string cellOf(const TableRow& row, std::optional<std::size_t> column) const {
        if (!column || *column >= row.cells.size()) return {};
        const std::string& cell = row.cells[*column];
        if (columns_.isGodot) return withoutGodotEscapes(cell);
        return isCsv_ && !columns_.isUnity ? unguarded(cell) : cell;
    }

    [[nodiscard]] std::string nameIn(const TableRow& row, const char* role) const {
        return qs(cellOf(row, columns_.find(role))).trimmed().toStdString();
    }

    [[nodiscard]] std::string languageOf(const TableRow& row, std::size_t column) const {
        if (columns_.roles[column] != "target") return columns_.roles[column];
        const std::string own = nameIn(row, "language");
        return own.empty() ? sheetLanguage_ : own;
    }

    /// All that its translations have in common.
    Record recordOf(const TableRow& row) {
        Record record{.key = nameIn(row, "key"), .line = row.line, .sheet = sheet_.name};
        if (std::string source = cellOf(row, columns_.find("source")); !source.empty()) record.source = source;
        for (std::size_t i = 0; i < std::min(row.cells.size(), columns_.roles.size()); ++i) {
            if (columns_.isTranslation(i)) continue;
            if (columns_.roles[i] == "note") addComment(record.comment, cellOf(row, i));
            if (columns_.roles[i] == "question") addComment(record.question, cellOf(row, i));
            if (const auto remark = row.remarks.find(i); remark != row.remarks.end())
                addComment(record.comment, remark->second.comment);
            if (record.origin) continue;
            record.origin = originIn(row.cells[i]);
            addComment(record.comment, remarksAroundContext(row.cells[i]));
        }
        return record;
    }

    /// Godot's further rows of a plural have no key, and `?pluralrule` says which is which.
    bool readGodotPlural(const TableRow& row, const Record& shared) {
        const bool isRule = qs(shared.key).toLower() == "?pluralrule";
        if (!isRule && !(shared.key.empty() && pluralAt_)) return false;
        for (std::size_t i = 0; i < translations_.size(); ++i) {
            const std::string cell = cellOf(row, translations_[i]);
            if (isRule) records_.pluralFormulas[languageOf(row, translations_[i])] = cell;
            if (isRule || !pluralAt_) continue;
            Record& record = records_.all[*pluralAt_ + i];
            if (!cell.empty()) record.forms.push_back(cell);
            if (shared.source) record.source = shared.source;
        }
        return true;
    }

    void readRow(const TableRow& row) {
        const Record shared = recordOf(row);
        if (readGodotPlural(row, shared)) return;
        if (shared.key.empty() && !shared.source) {
            if (!std::ranges::all_of(translations_,
                                     [&](std::size_t column) { return isEmptyCell(cellOf(row, column)); }))
                warn("no-key", Notice("The row has neither a key nor a source, so it is not read."), row.line);
            return;
        }
        ++records_.entryCount;
        if (holdsOnlyNotes()) records_.all.emplace_back(shared).language = sheetLanguage_;
        pluralAt_ = nameIn(row, "plural").empty() ? std::nullopt : std::optional(records_.all.size());
        for (const std::size_t column : translations_) {
            Record& record = records_.all.emplace_back(shared);
            record.language = languageOf(row, column);
            record.text = cellOf(row, column);
            if (pluralAt_ && !record.text.empty()) {
                record.forms = {record.text};
                record.text.clear();
            }
            const auto remark = row.remarks.find(column);
            if (remark == row.remarks.end()) continue;
            addComment(record.comment, remark->second.comment);
            if (!remark->second.doubt.empty())
                warn("typed-cell",
                     Notice("The cell %1%2 is not text.", columnLetters(column), row.line) + remark->second.doubt,
                     row.line);
        }
    }

    const Sheet& sheet_;
    const ReadOptions& options_;
    Records& records_;
    Columns columns_;
    std::string id_ = sheet_.name + '!'; ///< in ReadOptions::roles
    std::string choice_;
    bool isCsv_;
    std::string sheetLanguage_ = targetLanguage();
    std::vector<std::size_t> translations_ = columns_.translations();
    std::optional<std::size_t> pluralAt_; ///< the first record of the plural that the last row began
};

} // namespace

Records readTables(const std::vector<Sheet>& sheets, const ReadOptions& options) {
    Records records;
    records.lacksHeading = true;
    std::map<std::string, std::string> unused = options.roles;
    for (const Sheet& sheet : sheets) {
        if (sheet.rows.empty()) continue;
        SheetReader reader(sheet, options, records);
        if (reader.read()) records.lacksHeading = false;
        std::erase_if(unused, [&](const auto& role) { return reader.isMeantBy(role.first); });
    }
    if (!unused.empty())
        throw Malformed(1, Notice("The table has no column or sheet %1.", quote(unused.begin()->first)),
                        "unknown-column");
    return records;
}

} // namespace befall
