#include "model/sheet/sheet_import.h"

#include "model/edit/creation.h"
#include "model/edit/raising.h"
#include "model/edit/translations.h"
#include "model/project/change.h"
#include "model/project/merge.h"
#include "model/project/templates.h"
#include "model/sheet/row_places.h"
#include "runtime/base/fields.h"

#include <QRegularExpression>
#include <deque>
#include <numeric>

namespace befall {
namespace {

struct ImportedRow {
    const Sheet* sheet;
    const EventColumns* columns;
    const TableRow* row;
    RowPlaces::Place place = {};
    std::optional<RowStamp> stamp = {};
    std::map<std::string, std::size_t> changed = {}; ///< the column that changed each field

    [[nodiscard]] QString cell(std::optional<std::size_t> column) const {
        return column && *column < row->cells.size() ? tidyCell(row->cells[*column]) : QString();
    }
    [[nodiscard]] QString cell(const char* role) const { return cell(columns->find(role)); }
};

std::set<std::string> localNamesIn(const Json& event) {
    static const QRegularExpression naming(R"((?:^|\b(?:let|as|for) )(\w+)(?: in\b| =| with\b|$))");
    std::set<std::string> names;
    eachField(event, owners::Event, "", [&](const FieldSpec& field, const Json& value, const std::string& /*pointer*/) {
        for (const Json& item : value) {
            if (field.key == "cast" || field.key == "params") names.insert(idOf(item));
            const QString source =
                field.type == FieldSpec::Type::Effects && item.is_string() ? ' ' + qs(idOf(item)) : "";
            for (const QRegularExpressionMatch& local : naming.globalMatch(source))
                names.insert(local.captured(1).toStdString());
        }
    });
    return names;
}

class SheetImporter {
public:
    SheetImporter(const Project& project, const Compiled& compiled, const SheetOptions& options)
        : before_(project), compiled_(compiled), options_(options), code_(*compiled.schema), places_(project),
          result_{project} {}

    SheetImport run(const std::vector<Sheet>& sheets) && {
        for (const Sheet& sheet : sheets) placeRows(sheet);
        if (columns_.empty()) {
            result_.problems = {
                Finding::error("no-heading", options_.fileName,
                               Notice(R"(No column is headed "title" or "path". Say which column holds the titles.)"))};
            return std::move(result_);
        }
        code_.eventIds = places_.idsByTitle;
        code_.eventIds.removeIf([](const auto& known) { return known.value().empty(); });
        for (const ImportedRow& row : rows_) code_.noteFlagsSetBy(row.cell("effects"));
        for (ImportedRow& row : rows_) fill(row);
        for (auto& [file, json] : places_.files) result_.project.put(file, std::move(json));
        addVariables();
        keepOutErrors();
        for (const ImportedRow& row : rows_) {
            if (row.place.isNew && !valueAt(result_.project, row.place.node).is_null())
                ++result_.added;
            else
                ++(row.changed.empty() ? result_.unchanged : result_.updated);
        }
        result_.drafts = drafts_.size();
        if (options_.typosOnly) keepTranslationsCurrent(result_.project, before_);
        for (const ImportedRow& row : rows_)
            if (row.changed.contains("group")) regroup(row);
        std::ranges::stable_sort(result_.problems, {}, &Finding::line);
        return std::move(result_);
    }

private:
    void warn(const std::string& code, const ImportedRow& row, std::optional<std::size_t> column, const Notice& cause) {
        const Notice place = column
                                 ? Notice("Row %1, column %2:", row.row->line, quote(row.columns->all[*column].heading))
                                 : Notice("Row %1:", row.row->line);
        warn(code, *row.sheet, row.row->line, place + cause);
    }
    void warn(const std::string& code, const Sheet& sheet, int line, const Notice& message) {
        const Notice where = sheet.name.empty() ? Notice() : Notice("Sheet %1:", quote(sheet.name));
        result_.problems.push_back({{Severity::Warning, code, "", where + message}, options_.fileName, line});
    }

    void warnOfUnread(const Sheet& sheet, const EventColumns& columns) {
        std::set<std::size_t> unread;
        for (const TableRow& row : std::span(sheet.rows).subspan(columns.headingRow + 1))
            for (std::size_t i = 0; i < row.cells.size(); ++i)
                if ((i >= columns.all.size() || columns.all[i].role.empty()) && !tidyCell(row.cells[i]).isEmpty())
                    unread.insert(i);
        for (const std::size_t i : unread)
            warn("unread-column", sheet, sheet.rows[columns.headingRow].line,
                 Notice("Column %1, %2, is not read.", columnLetters(i),
                        quote(i < columns.all.size() ? columns.all[i].heading : "")));
    }

    void placeRows(const Sheet& sheet) {
        EventColumns own(sheet, options_.columns, code_);
        for (const EventColumn& column : own.all)
            if (!column.heading.empty() &&
                std::ranges::count(result_.columns, column.heading, &EventColumn::heading) == 0)
                result_.columns.push_back(column);
        if (!own.find("title") && !own.find("path")) {
            if (!sheet.rows.empty())
                warn("unread-sheet", sheet, 1, Notice("It has no column of titles or paths, so it is not read."));
            return;
        }
        // With no choice to their left, they would belong to nothing.
        for (auto column = own.all.begin(); column != own.all.end() && column->role != "choice"; ++column)
            if (column->role == "choice effects") column->role.clear();
        const EventColumns& columns = columns_.emplace_back(std::move(own));
        warnOfUnread(sheet, columns);
        places_.beginSheet();
        for (const TableRow& cells : std::span(sheet.rows).subspan(columns.headingRow + 1)) {
            ImportedRow row{&sheet, &columns, &cells};
            const auto filled =
                std::ranges::count_if(cells.cells, [](const std::string& cell) { return !tidyCell(cell).isEmpty(); });
            if (filled == 0 || cells.cells == sheet.rows[columns.headingRow].cells) continue;
            if (filled == 1 && columns.understoodCount() > 2 && row.cell("sort").isEmpty()) {
                warn("skipped-row", row, {}, Notice("It has only one cell, so it is taken for a subheading."));
                continue;
            }
            if (QStringList{"total", "totals", "sum"}.contains(matchKey(row.cell("title"))) &&
                row.cell("path").isEmpty() && row.cell("text").isEmpty()) {
                warn("skipped-row", row, {}, Notice("It is taken for a row of totals."));
                continue;
            }
            row.stamp = RowStamp::of(row.cell("stamp").toStdString());
            try {
                row.place = places_.place({row.cell("path"), row.cell("sort"),
                                           row.cell(row.cell("label").isEmpty() ? "title" : "label"),
                                           row.cell("group").toStdString(), row.stamp});
                rows_.push_back(row);
                placeChoicesBeside(row);
            } catch (const NoticeError& error) {
                warn("skipped-row", row, {}, error.notice);
            }
        }
    }

    /// Each gets a row of its own, in which all but its two cells are left out.
    void placeChoicesBeside(const ImportedRow& owner) {
        const std::vector<EventColumn>& all = owner.columns->all;
        for (std::size_t label = 0; label < all.size(); ++label) {
            if (all[label].role != "choice") continue;
            EventColumns own = *owner.columns;
            for (EventColumn& column : own.all) column.role = "ignore";
            own.all[label].role = "label";
            for (std::size_t next = label + 1; next < all.size() && all[next].role != "choice"; ++next)
                if (all[next].role == "choice effects") own.all[next].role = "effects";
            if (owner.cell(label).isEmpty() && owner.cell(own.find("effects")).isEmpty()) continue;
            rows_.push_back({owner.sheet, &columns_.emplace_back(std::move(own)), owner.row,
                             places_.place({{}, "choice", owner.cell(label), "", std::nullopt})});
        }
    }

    /// Whether the sheet's new cell may replace the project's.
    bool mayTake(const ImportedRow& row, std::size_t column, const std::string& mine) {
        const std::string& field = row.columns->all[column].role;
        if (row.place.isNew || !row.stamp || row.stamp->had(field, mine)) return true;
        result_.conflicts.push_back({row.place.path, field, mine, row.cell(column).toStdString()});
        warn("conflict", row, column,
             Notice("Since the sheet went out, the project has changed this to %1.", quote(mine)) +
                 (options_.takesConflicts ? Notice("The sheet's is taken.") : Notice("That stays.")));
        return options_.takesConflicts;
    }

    /// In a row that Befall did not write, an empty cell says nothing.
    [[nodiscard]] static bool isUntouched(const ImportedRow& row, const std::string& field, const QString& cell) {
        return row.stamp && !row.place.isNew ? row.stamp->had(field, cell.toStdString()) : cell.isEmpty() && !row.stamp;
    }

    void store(ImportedRow& row, std::size_t column, const FieldSpec& field, Json value) {
        Json& node = places_.nodeAt(row.place.node);
        const std::string key(field.key);
        if (isSameJson(member(node, key), value)) return;
        setValue(node, '/' + key, std::move(value));
        row.changed[key] = column;
        needsNewerFormat_ = needsNewerFormat_ || field.since > before_.format();
    }

    void takeField(ImportedRow& row, std::size_t column) {
        const FieldSpec* field = row.columns->all[column].field();
        const QString cell = row.cell(column);
        const Json& node = places_.nodeAt(row.place.node);
        // A team's own sheet has one column for the words on an event and on a button.
        if (field->key == "title" && row.place.owner == owners::Choice && !row.stamp && row.cell("label").isEmpty())
            field = findField("label", owners::Choice);
        // Likewise, what an event requires are its conditions.
        if (field->key == "requires" && row.place.owner != owners::Choice && !row.stamp && row.cell("when").isEmpty())
            field = findField("when", owners::Node);
        const std::string key(field->key);
        const Json& old = member(node, key);
        const std::string mine = cellOf(*field, old);
        if (isUntouched(row, key, cell) || cell == tidyCell(mine)) return;
        if ((field->owners & row.place.owner) == 0)
            throw NoticeError(Notice("This sort of card has no %1.", quoteKey(key)));
        if (const double share = key == "chance" && !row.stamp ? numberInCell(cell).value_or(0) : 0;
            share > 0 && share < 1)
            throw NoticeError(
                Notice("This may mean %1% or %2%. Write it with the sign %.", share, std::round(share * 1e6) / 1e4));
        Json value = valueOfCell(*field, cell, old, code_);
        const std::string theirs = cellOf(*field, value);
        const bool isRespelled = theirs == mine || (!row.place.isNew && row.stamp && row.stamp->had(key, theirs));
        if (!isRespelled && mayTake(row, column, mine)) store(row, column, *field, std::move(value));
    }

    void takeCell(ImportedRow& row, std::size_t column) {
        const EventColumn& own = row.columns->all[column];
        const QString cell = row.cell(column);
        if (const auto remark = row.row->remarks.find(column); remark != row.row->remarks.end() &&
                                                               !remark->second.doubt.empty() && !own.role.empty() &&
                                                               own.role != "ignore")
            throw NoticeError(remark->second.doubt);
        if (own.field()) {
            takeField(row, column);
        } else if (own.role == "group") {
            const std::string mine = groupOf(row.place.node.file);
            if (row.place.owner == owners::Event && !row.place.isNew && !isUntouched(row, "group", cell) &&
                groupFolder(cell.toStdString()) != groupFolder(mine) && mayTake(row, column, mine))
                row.changed["group"] = column;
        } else if (!cell.isEmpty() && (own.role == "new" || !own.variable().empty())) {
            const std::string id = own.role == "new" ? code_.variable(qs(own.heading)) : own.variable();
            if (own.role == "new") columnVariables_.insert(id);
            store(row, column, *findField("effects", owners::Node),
                  withChange(member(places_.nodeAt(row.place.node), "effects"), id, cell, code_));
        }
    }

    void fill(ImportedRow& row) {
        const std::string& file = row.place.node.file;
        if (assignIfChanged(localsFile_, file)) code_.locals = localNamesIn(places_.files[file]);
        std::vector<std::size_t> order(row.columns->all.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_partition(order, [&](std::size_t i) { return row.columns->all[i].field() != nullptr; });
        for (const std::size_t column : order) {
            try {
                takeCell(row, column);
            } catch (const NoticeError& error) {
                warn("bad-cell", row, column, error.notice + outcomeOfMistake(file));
                // Its words stay where the designer will see them.
                if (Json& node = places_.nodeAt(row.place.node); !before_.find(file))
                    node["note"] = (qs(stringIn(node, "note")) + '\n' + qs(row.columns->all[column].heading) + ": " +
                                    row.cell(column))
                                       .trimmed()
                                       .toStdString();
            }
        }
        if (row.place.isNew && row.place.owner == owners::Event && !row.stamp && row.cell("pool").isEmpty())
            places_.files[file]["pool"] = usualPool();
    }

    Notice outcomeOfMistake(const std::string& file) {
        if (before_.find(file)) return Notice("The field stays as it was.");
        drafts_.insert(file);
        return Notice("The event comes in as a draft.");
    }

    const std::string& usualPool() {
        for (const Pool& pool : compiled_.schema->pools)
            if (pool_.empty() && pool.exported && !pool.each && !pool.manual && pool.mode != Pool::Mode::React &&
                pool.id != upkeepPool)
                pool_ = pool.id;
        if (pool_.empty()) pool_ = poolForNewEvent(result_.project, compiled_, "", false);
        return pool_;
    }

    void addVariables() {
        Json variables = listIn(result_.project.json(headFile), "variables");
        const std::size_t count = variables.size();
        for (const LabelledCode::NewName& name : code_.newNames) {
            if (!columnVariables_.contains(name.id)) result_.newNames.push_back(name);
            const bool isWanted = options_.addsVariables && !options_.declined.contains(name.id);
            if (!isWanted && !columnVariables_.contains(name.id)) continue;
            Json& variable = variables.emplace_back(Json{{"id", name.id}});
            if (name.label != name.id) variable["label"] = name.label;
            if (name.isFlag) variable["type"] = "bool";
        }
        if (variables.size() > count) setValue(result_.project, {headFile, "/variables"}, std::move(variables));
    }

    void raiseIfNeeded() {
        if ((!needsNewerFormat_ && drafts_.empty()) || result_.project.format() == limits::format) return;
        raiseFormat(result_.project, before_);
        warn("format-raised", {}, 1,
             Notice("Drafts, and some fields, need format 2. The project now has that format."));
    }

    /// Those in the files that the sheet has changed, unless they were there before.
    [[nodiscard]] std::vector<Finding> newErrors(const Compiled& now) const {
        std::vector<Finding> errors;
        for (const Finding& finding : now.findings)
            if (finding.severity == Severity::Error && places_.files.contains(finding.file) &&
                std::ranges::none_of(compiled_.findingsIn(finding.file), [&](const Finding* old) {
                    return old->pointer == finding.pointer && old->message == finding.message;
                }))
                errors.push_back(finding);
        return errors;
    }

    /// Gives whether a cell was to blame.
    bool blameCell(const Finding& error, std::span<ImportedRow* const> rows) {
        for (ImportedRow* row : rows) {
            for (const auto& [key, column] : row->changed) {
                const Address field = row->place.node.child(key);
                if (!(error.pointer + '/').starts_with(field.pointer + '/')) continue;
                warn("bad-cell", *row, column, error.message + outcomeOfMistake(error.file));
                if (before_.find(error.file)) takenBack_.emplace_back(row, key);
                return true;
            }
        }
        return false;
    }

    void keepOutErrors() {
        raiseIfNeeded();
        std::map<std::string, std::vector<ImportedRow*>> byFile;
        for (ImportedRow& row : rows_) byFile[row.place.node.file].push_back(&row);
        std::erase_if(places_.files,
                      [&](const auto& file) { return before_.find(file.first) == result_.project.find(file.first); });
        if (places_.files.empty()) return;
        auto now = compile(result_.project, &compiled_);
        for (const Finding& error : newErrors(*now))
            if (!blameCell(error, byFile[error.file]) && !before_.find(error.file))
                warn("bad-cell", *byFile[error.file].front(), {}, error.message + outcomeOfMistake(error.file));
        for (const auto& [row, key] : takenBack_) {
            setValue(result_.project, row->place.node.child(key),
                     row->place.isNew ? Json() : valueAt(before_, row->place.node.child(key)));
            row->changed.erase(key);
        }
        if (!takenBack_.empty()) now = compile(result_.project, now.get());
        for (const Finding& error : newErrors(*now)) {
            if (!before_.find(error.file) || before_.find(error.file) == result_.project.find(error.file)) continue;
            warn("bad-cell", *byFile[error.file].front(), {},
                 error.message + Notice("The whole event stays as it was."));
            result_.project.set(error.file, before_.find(error.file));
            for (ImportedRow* row : byFile[error.file]) row->changed.clear();
        }
        // A file that ends as it began keeps its bytes.
        for (const auto& file : places_.files)
            if (isSameJson(before_.json(file.first), result_.project.json(file.first)))
                result_.project.set(file.first, before_.find(file.first));
        raiseIfNeeded();
        for (const std::string& file : drafts_) setValue(result_.project, {file, "/status"}, "draft");
    }

    void regroup(const ImportedRow& row) {
        if (const auto moved =
                moveToGroup(result_.project, row.place.node.file, groupFolder(row.cell("group").toStdString()));
            !moved)
            warn("bad-cell", row, row.columns->find("group"), moved.error().message);
    }

    const Project& before_;
    const Compiled& compiled_;
    const SheetOptions& options_;
    LabelledCode code_;
    RowPlaces places_;
    SheetImport result_;
    std::deque<EventColumns> columns_;
    std::vector<ImportedRow> rows_;
    std::vector<std::pair<ImportedRow*, std::string>> takenBack_;
    std::set<std::string> drafts_;
    std::set<std::string> columnVariables_;
    std::string localsFile_;
    std::string pool_;
    bool needsNewerFormat_ = false;
};

} // namespace

SheetImport importEventSheets(const Project& project, const Compiled& compiled, const std::vector<Sheet>& sheets,
                              const SheetOptions& options) {
    return SheetImporter(project, compiled, options).run(sheets);
}

} // namespace befall
