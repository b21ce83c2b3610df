#pragma once

#include "model/edit/identity.h"

// A scenario's entities as a table.
namespace befall {

struct EntityColumn {
    std::string pointer; ///< below an entity's `values`
    std::string id;      ///< of the field, or of the key
    std::string label;
    const Variable* variable = nullptr;
};

/// Its field `name`, else its id.
[[nodiscard]] std::string entityName(const Json& entity);

/// For a variable with keys, one for each key that the scenario has. Otherwise only its own.
[[nodiscard]] std::vector<EntityColumn> columnsOf(const Schema& schema, const Json& scenario, const Variable& variable);

/// Also takes it out of the scenario's other values, as a key and as a reference.
void removeEntity(Project& project, const Schema& schema, const Address& entity);

/// Cells as a spreadsheet puts them on the clipboard.
[[nodiscard]] std::vector<std::vector<std::string>> cellsOf(const std::string& text);

struct PastedEntities {
    int added = 0;
    int changed = 0;
    std::vector<std::string> leftOut; ///< the headings, or first cells, of filled columns that have no field
};
/// The first row may name the columns. A row whose name or id an entity has changes that one, and another adds one.
/// With `beginsWithName`, a column of those stands before `columns`. A cell that does not fit is kept as a text.
PastedEntities pasteEntities(Project& project, const Schema& schema, const std::string& file, const Kind& kind,
                             std::vector<EntityColumn> columns, bool beginsWithName,
                             std::vector<std::vector<std::string>> rows);

} // namespace befall
