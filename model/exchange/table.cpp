#include "model/exchange/table.h"

#include "model/text/locale_data.h"
#include "runtime/base/names.h"

#include <QStringList>

namespace befall {
namespace {

constexpr std::size_t mostRowsAboveHeading = 20;
constexpr std::size_t mostLanguages = 300;

bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

std::map<std::size_t, std::string> languageColumns(const TableRow& row) {
    std::map<std::size_t, std::string> columns;
    for (std::size_t i = 0; i < std::min(row.cells.size(), mostLanguages); ++i) {
        // Only a bare `id` after the first column is Indonesian.
        const bool isId = qs(row.cells[i]).trimmed().toLower() == "id" && (i == 0 || row.cells[i] != "id");
        if (std::string tag = isId ? "" : languageNamed(row.cells[i]); !tag.empty()) columns[i] = std::move(tag);
    }
    const auto filled = std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
    if (filled == 1 && columns.contains(0)) columns.clear(); // a title
    return columns;
}

Grid::const_iterator headingOf(const Grid& grid) {
    const auto last = grid.begin() + static_cast<std::ptrdiff_t>(std::min(grid.size(), mostRowsAboveHeading));
    const auto found =
        std::find_if(grid.begin(), last, [](const TableRow& row) { return !languageColumns(row).empty(); });
    return found == last ? grid.end() : found;
}

std::optional<std::size_t> keyColumn(const QStringList& names, const std::map<std::size_t, std::string>& languages) {
    for (const char* name : {"key", "keys", "id", "name", "str", "text"})
        if (const qsizetype at = names.indexOf(name); at >= 0 && !languages.contains(static_cast<std::size_t>(at)))
            return at;
    return languages.contains(0) ? std::nullopt : std::optional<std::size_t>(0);
}

/// `en-US` serves for `en`, unless the table has `en` too.
std::optional<std::size_t> sourceColumn(const std::map<std::size_t, std::string>& languages,
                                        const std::string& source) {
    for (const auto& [column, tag] : languages)
        if (tag == source) return column;
    for (const auto& [column, tag] : languages)
        if (tag.starts_with(source + '-') || source.starts_with(tag + '-')) return column;
    return std::nullopt;
}

} // namespace

std::string guarded(const std::string& cell) { return needsGuard(cell) ? '\'' + cell : cell; }

std::size_t languagesInHeading(const Grid& grid) {
    const auto heading = headingOf(grid);
    return heading == grid.end() ? 0 : languageColumns(*heading).size();
}

Records recordsOf(const Grid& grid, const ReadOptions& options, bool mayBeGuarded) {
    const auto heading = headingOf(grid);
    if (heading == grid.end())
        throw Malformed(1, "No row names the columns. The table needs a heading such as: key, en, uk.");
    const std::map<std::size_t, std::string> languages = languageColumns(*heading);
    Records records;
    QStringList names;
    for (const std::string& cell : heading->cells) {
        const bool isLanguage = languages.contains(static_cast<std::size_t>(names.size()));
        names.append(qs(cell).trimmed().toLower());
        if (names.size() == 1 || names.back().size() != 2 || names.back() == "id" || isLanguage) continue;
        if (const auto tag = canonicalTag(cell); !tag)
            records.problems.push_back(
                {{Severity::Warning, "unknown-language", "", "A column is not read. " + tag.error()},
                 options.fileName,
                 heading->line});
    }
    const std::optional<std::size_t> key = keyColumn(names, languages);
    const std::optional<std::size_t> source = sourceColumn(languages, options.sourceLanguage);
    const bool isOfEngine =
        names.contains("keys") || names.front().isEmpty() || (names.value(1) == "id" && !languages.contains(1));
    for (auto row = heading + 1; row != grid.end(); ++row) {
        const auto cellAt = [&](std::size_t column) {
            const std::string cell = column < row->cells.size() ? row->cells[column] : "";
            return mayBeGuarded && !isOfEngine && cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
        };
        Record record{key ? qs(cellAt(*key)).trimmed().toStdString() : ""};
        if (source && !cellAt(*source).empty()) record.source = cellAt(*source);
        if (record.key.empty() && !record.source) continue;
        ++records.entryCount;
        record.line = row->line;
        for (const auto& [column, tag] : languages) {
            if (column == source || column >= row->cells.size()) continue;
            record.language = tag;
            record.text = cellAt(column);
            records.all.push_back(record);
        }
    }
    return records;
}

Grid gridOf(const Records& records, TableStyle style) {
    const bool isUnity = style == TableStyle::Unity;
    const auto heading = [&](const std::string& tag) {
        return isUnity ? englishName(tag) + '(' + tag + ')'
                       : qs(tag).replace('-', style == TableStyle::Godot ? '_' : '-').toStdString();
    };
    Grid grid = {{1, {style == TableStyle::Godot ? "keys" : "key", heading(records.sourceLanguage)}}};
    if (isUnity) grid[0].cells = {"Key", "Id", heading(records.sourceLanguage)};
    // Godot passes over a column whose name begins with _.
    std::vector<std::string> contexts = {
        std::array{"context", "_context", "Shared Comments"}.at(static_cast<std::size_t>(style))};
    std::size_t row = 0;
    for (std::size_t i = 0; i < records.all.size(); ++i) {
        const Record& record = records.all[i];
        if (i == 0 || record.language != records.all[i - 1].language) {
            row = 0;
            grid[0].cells.push_back(heading(record.language));
        }
        if (++row == grid.size()) {
            grid.push_back({1, isUnity ? std::vector<std::string>{record.key, "0"} : std::vector{record.key}});
            grid.back().cells.push_back(record.source.value_or(""));
            contexts.push_back(record.context);
        }
        grid[row].cells.push_back(record.text);
    }
    for (std::size_t i = 0; i < grid.size(); ++i) grid[i].cells.push_back(std::move(contexts[i]));
    return grid;
}

} // namespace befall
