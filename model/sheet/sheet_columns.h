#pragma once

#include "model/exchange/table.h"
#include "model/sheet/cells.h"

namespace befall {

/// What the user says that columns are, by heading.
using ColumnChoices = std::map<std::string, std::string>;

struct EventColumn {
    std::string heading;
    /// `path`, `sort`, `group`, `stamp`, `ignore`, a field's key, `new` for a variable named after the heading, or
    /// `variable:` and an id. `choice` is the label of a choice of the row's card, and `choice effects` are those of
    /// the choice to their left. Empty if it is not understood.
    std::string role;

    [[nodiscard]] const FieldSpec* field() const;
    /// Empty unless it is of a variable that the project has.
    [[nodiscard]] std::string variable() const;
};

struct EventColumns {
    std::size_t headingRow = 0;
    std::vector<EventColumn> all;

    /// The heading is the one of the first few rows of which the most is understood.
    EventColumns(const Sheet& sheet, const ColumnChoices& choices, const LabelledCode& code);
    [[nodiscard]] std::optional<std::size_t> find(const std::string& role) const;
    [[nodiscard]] std::size_t understoodCount() const;
};

inline constexpr std::string_view variableRole = "variable:";
/// Whether several columns can have it.
[[nodiscard]] bool mayRepeat(const std::string& role);
/// For a heading, or what a user calls a role. Empty if it is neither.
[[nodiscard]] std::string roleNamed(const QString& words, const LabelledCode& code);

/// Of a workbook, or of text with any separator. Cells come without their guard.
[[nodiscard]] Result<std::vector<Sheet>> readEventSheets(const std::string& bytes, const std::string& fileName,
                                                         const std::string& encoding, const Schema& schema,
                                                         const ColumnChoices& choices);

} // namespace befall
