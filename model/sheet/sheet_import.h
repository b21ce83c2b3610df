#pragma once

#include "model/compile/compiler.h"
#include "model/sheet/sheet_columns.h"

namespace befall {

struct SheetOptions {
    std::string fileName = {};
    ColumnChoices columns = {};
    bool addsVariables = false;          ///< for the names that the project lacks
    bool takesConflicts = false;         ///< the sheet wins where both sides have changed a cell
    bool typosOnly = false;              ///< changed texts keep their translations current
    std::set<std::string> declined = {}; ///< ids that `addsVariables` leaves out
};

struct SheetImport {
    struct Conflict {
        std::string path;
        std::string field;
        std::string mine;
        std::string theirs;
    };
    Project project;
    std::size_t added = 0; ///< these three count rows
    std::size_t updated = 0;
    std::size_t unchanged = 0;
    std::vector<Conflict> conflicts = {};
    std::vector<Finding> problems = {}; ///< with an error, `project` is unchanged
    std::vector<EventColumn> columns = {};
    std::vector<LabelledCode::NewName> newNames = {};
    std::size_t drafts = 0; ///< the new events that have a mistake
};

/// It never deletes a node. A cell that went out in a sheet, and has not been changed there, changes nothing.
[[nodiscard]] SheetImport importEventSheets(const Project& project, const Compiled& compiled,
                                            const std::vector<Sheet>& sheets, const SheetOptions& options);

} // namespace befall
