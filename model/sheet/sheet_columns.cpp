#include "model/sheet/sheet_columns.h"

#include "model/exchange/csv.h"
#include "model/exchange/xlsx.h"

#include <QRegularExpression>

namespace befall {
namespace {

const QHash<QString, std::string>& rolesByHeading() {
    static const QHash<QString, std::string> roles = [] {
        QHash<QString, std::string> all = {{"id", "path"},
                                           {"only when", "when"},
                                           {"trigger", "when"},
                                           {"likelihood", "chance"},
                                           {"odds", "chance"},
                                           {"designer notes", "note"},
                                           {"type", "sort"},
                                           {"category", "group"},
                                           {"folder", "group"},
                                           {"name", "title"},
                                           {"event", "title"},
                                           {"event name", "title"},
                                           {"description", "text"},
                                           {"body", "text"},
                                           {"condition", "when"},
                                           {"effect", "effects"},
                                           {"probability", "chance"},
                                           {"notes", "note"},
                                           {"comment", "note"},
                                           {"comments", "note"},
                                           {"result", "effects"},
                                           {"results", "effects"},
                                           {"consequences", "effects"},
                                           {"event text", "text"},
                                           {"prerequisites", "when"}};
        for (const char* own : {"path", "sort", "group", "stamp"}) all[own] = own;
        for (const FieldSpec* field : cellFields()) {
            all[matchKey(qs(field->key))] = field->key;
            if (*field->label.text != '\0') all[field->label.text] = field->key;
        }
        return all;
    }();
    return roles;
}

std::vector<EventColumn> columnsIn(const TableRow& row, const ColumnChoices& choices, const LabelledCode& code) {
    std::vector<EventColumn> columns;
    for (const std::string& cell : row.cells) {
        const QString heading = tidyCell(cell);
        const auto chosen = std::ranges::find_if(
            choices, [&](const auto& one) { return matchKey(qs(one.first)) == matchKey(heading); });
        std::string role = chosen == choices.end() ? roleNamed(heading, code) : chosen->second;
        // Of two columns for one role, the one that the user chose is read, or else the first.
        if (const auto same = std::ranges::find(columns, role, &EventColumn::role);
            same != columns.end() && !mayRepeat(role))
            (chosen == choices.end() ? role : same->role).clear();
        columns.push_back({heading.toStdString(), role});
    }
    return columns;
}

std::size_t understoodAmong(const std::vector<EventColumn>& columns) {
    return static_cast<std::size_t>(
        std::ranges::count_if(columns, [](const EventColumn& one) { return !one.role.empty(); }));
}

std::vector<Sheet> withExactNumbers(std::vector<Sheet> sheets) {
    for (Sheet& sheet : sheets) {
        for (TableRow& row : sheet.rows) {
            for (auto& [column, remark] : row.remarks) {
                if (remark.exact.empty() || column >= row.cells.size()) continue;
                // With just three decimals, it would look like thousands.
                static const QRegularExpression threeDecimals(R"(\.\d{3}\K(?=%?$))");
                row.cells[column] = qs(remark.exact).replace(threeDecimals, "0").toStdString();
                remark.doubt = {};
            }
        }
    }
    return sheets;
}

} // namespace

const FieldSpec* EventColumn::field() const { return findField(role, owners::Node); }

std::string EventColumn::variable() const {
    return role.starts_with(variableRole) ? role.substr(variableRole.size()) : "";
}

bool mayRepeat(const std::string& role) { return role == "ignore" || role == "new" || role.starts_with("choice"); }

std::string roleNamed(const QString& words, const LabelledCode& code) {
    static const QRegularExpression unit(R"([ ,]*(?:\(?%\)?|:|\*)$)");
    static const QRegularExpression ofChoice(R"(^(?:choice|option)(?: ?\d+| [a-z])?$)");
    static const QRegularExpression ofItsEffects(
        R"(^(?:(?:choice|option)(?: ?\d+| [a-z])? (?:effects?|result)|(?:effects?|result)(?: ?\d+| [a-z]))$)");
    const QString heading = QString(words).remove(unit);
    if (matchKey(heading).contains(ofChoice)) return "choice";
    if (matchKey(heading).contains(ofItsEffects)) return "choice effects";
    if (const auto own = rolesByHeading().find(matchKey(heading)); own != rolesByHeading().end()) return *own;
    const Variable* variable =
        code.knownVariable(heading.mid(heading.startsWith(qs(variableRole)) ? std::ssize(variableRole) : 0));
    return variable && variable->id != "turn" && variable->id != "year" && variable->id != "season"
               ? std::string(variableRole) + variable->id
               : "";
}

EventColumns::EventColumns(const Sheet& sheet, const ColumnChoices& choices, const LabelledCode& code) {
    constexpr std::size_t mostTitleRows = 20;
    std::pair<std::size_t, std::ptrdiff_t> best;
    for (std::size_t row = 0; row < std::min(mostTitleRows, sheet.rows.size()); ++row) {
        std::vector<EventColumn> columns = columnsIn(sheet.rows[row], choices, code);
        const std::size_t understood = understoodAmong(columns);
        // Where nothing is understood, the first row that has several cells is the one to ask about.
        const std::ptrdiff_t filled =
            std::ranges::count_if(columns, [](const EventColumn& one) { return !one.heading.empty(); });
        const std::pair fit(understood, std::min<std::ptrdiff_t>(filled, 2));
        if (fit <= best) continue;
        best = fit;
        headingRow = row;
        all = std::move(columns);
    }
}

std::optional<std::size_t> EventColumns::find(const std::string& role) const {
    const auto found = std::ranges::find(all, role, &EventColumn::role);
    return found == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - all.begin()));
}

std::size_t EventColumns::understoodCount() const { return understoodAmong(all); }

Result<std::vector<Sheet>> readEventSheets(const std::string& bytes, const std::string& fileName,
                                           const std::string& encoding, const Schema& schema,
                                           const ColumnChoices& choices) {
    try {
        if (isWorkbook(bytes)) return withExactNumbers(readXlsx(bytes));
        const LabelledCode code(schema);
        std::vector<Sheet> sheets;
        sheets.push_back(csvSheet(decoded(bytes, encoding), [&](const Sheet& sheet) {
            const EventColumns columns(sheet, choices, code);
            return std::pair(columns.understoodCount(), columns.all.size());
        }));
        for (TableRow& row : sheets[0].rows)
            for (std::string& cell : row.cells) cell = unguarded(cell);
        return sheets;
    } catch (const Malformed& error) {
        return failure(error.code, fileName, error.notice, error.line);
    }
}

} // namespace befall
