#include "model/sheet/sheet_export.h"

#include "model/compile/export.h"
#include "model/edit/paths.h"
#include "model/exchange/csv.h"
#include "model/exchange/xlsx.h"
#include "model/sheet/cells.h"

namespace befall {
namespace {

struct SheetNode {
    const Json* json;
    std::string path;
    std::string sort;
    std::string group;
};

void gatherNodes(const SheetNode& node, std::vector<SheetNode>& nodes) {
    nodes.push_back(node);
    for (const std::string sort : {"outcome", "choice"})
        for (const Json& child : listIn(*node.json, sort + 's'))
            gatherNodes({&child, node.path + '.' + idOf(child), sort, ""}, nodes);
}

/// The usual ones, and then all others that are in use.
std::vector<const FieldSpec*> columnsFor(const std::vector<SheetNode>& nodes, int format) {
    std::vector<const FieldSpec*> fields;
    for (const char* key : {"title", "label", "text", "pool", "when", "chance", "cooldown", "effects"})
        fields.push_back(findField(key, owners::Node));
    for (const FieldSpec* field : cellFields())
        if (field->since <= format && std::ranges::count(fields, field) == 0 &&
            std::ranges::any_of(nodes, [&](const SheetNode& node) { return node.json->contains(field->key); }))
            fields.push_back(field);
    return fields;
}

} // namespace

Grid eventGrid(const Project& project, const std::vector<std::string>& files) {
    constexpr qsizetype longestCell = 32'000;
    std::vector<SheetNode> nodes;
    for (const std::string& file : files)
        gatherNodes({&project.json(file), pathOf(project, {file, ""}), "event", groupOf(file)}, nodes);
    const std::vector<const FieldSpec*> fields = columnsFor(nodes, project.format());
    Grid grid = {{1, {"path", "sort", "group"}}};
    for (const FieldSpec* field : fields) grid[0].cells.push_back(headingOf(*field));
    grid[0].cells.emplace_back("stamp");
    for (const SheetNode& node : nodes) {
        std::vector<std::string>& cells = grid.emplace_back(TableRow{1, {node.path, node.sort, node.group}}).cells;
        RowStamp stamp{node.path};
        stamp.add("group", node.group);
        for (const FieldSpec* field : fields) {
            std::string& cell = cells.emplace_back(cellOf(*field, member(*node.json, field->key)));
            if (qs(cell).size() > longestCell) cell = "[too long for a cell]";
            stamp.add(std::string(field->key), cell);
        }
        cells.push_back(stamp.text());
    }
    return grid;
}

Result<void> writeEventSheet(const Project& project, const std::vector<std::string>& files, const std::string& format,
                             const QString& path) {
    const Sheet sheet{"Events", eventGrid(project, files)};
    if (format == "csv")
        return writeOutside(project, path, std::string(byteOrderMark) + csvText(sheet.rows, ',', true));
    constexpr std::size_t narrowest = 10;
    Warnings none; // every cell fits
    return workbookOf(sheet, narrowest, none).and_then([&](const std::string& bytes) {
        return writeOutside(project, path, bytes);
    });
}

} // namespace befall
