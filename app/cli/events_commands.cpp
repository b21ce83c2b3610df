#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/edit/creation.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "model/sheet/sheet_export.h"
#include "model/sheet/sheet_import.h"

#include <iostream>

namespace befall::cli {
namespace {

ColumnChoices columnsAskedFor(const Options& options, const Schema& schema) {
    const LabelledCode code(schema);
    ColumnChoices choices;
    for (const std::string& column : options.columns) {
        const std::size_t equals = column.rfind('=');
        const std::string said = equals == std::string::npos ? "" : column.substr(equals + 1);
        const std::string role = said == "ignore" || said == "new" ? said : roleNamed(qs(said), code);
        if (role.empty())
            throw UsageError(
                "--column: write HEADING=FIELD. A FIELD is one such as title or effects, a variable, new or ignore.");
        choices[column.substr(0, equals)] = role;
    }
    return choices;
}

Json sheetJson(const SheetImport& done) {
    Json json = {{"added", done.added},         {"updated", done.updated},
                 {"unchanged", done.unchanged}, {"drafts", done.drafts},
                 {"conflicts", Json::array()},  {"problems", findingsJson(done.problems)["problems"]},
                 {"new_names", Json::array()}};
    for (const auto& [path, field, mine, theirs] : done.conflicts)
        json["conflicts"].push_back({{"path", path}, {"field", field}, {"mine", mine}, {"theirs", theirs}});
    for (const LabelledCode::NewName& name : done.newNames) json["new_names"].push_back(name.label);
    return json;
}

} // namespace

int eventsExport(const Options& options) {
    const Project project = readableProject(options);
    const std::vector<std::string> files = orRefuseName(eventFilesIn(project, options.group));
    orStop(writeEventSheet(project, files, options.format, qs(options.output)));
    std::cout << "Wrote " << printable(options.output) << ", from " << counted(files.size(), "event") << ".\n";
    return fine;
}

int eventsImport(const Options& options) {
    const Project before = readableProject(options);
    const auto compiled = compile(before);
    const SheetOptions taking{options.file, columnsAskedFor(options, *compiled->schema), options.addsVariables,
                              options.takeOfEvents == "theirs", options.typosOnly};
    const auto sheets = orStop(readEventSheets(orStop(readBytes(qs(options.file))), options.file, options.encoding,
                                               *compiled->schema, taking.columns));
    SheetImport done = importEventSheets(before, *compiled, sheets, taking);
    for (const auto& choice : taking.columns)
        if (std::ranges::none_of(done.columns, [&](const EventColumn& one) {
                return matchKey(qs(one.heading)) == matchKey(qs(choice.first));
            }))
            throw UsageError("--column: the sheet has no column \"" + choice.first + "\".");
    for (Finding& problem : done.problems)
        if (problem.code == "unread-column" || problem.code == "no-heading")
            problem.message += verbatim("Use --column.");
    if (std::ranges::count(done.problems, Severity::Error, &Finding::severity) > 0) throw CommandError(done.problems);
    if (!options.dryRun) orStop(saveProject(before, done.project));
    if (options.json) {
        printJson(sheetJson(done));
        return fine;
    }
    printFindings(std::cerr, done.problems);
    for (const LabelledCode::NewName& name : done.newNames)
        std::cout << (options.addsVariables ? "New variable: " : "Unknown name, which --add-variables would add: ")
                  << printable(name.label) << '\n';
    std::cout << done.added << (options.dryRun ? " to add, " : " added, ") << done.updated
              << (options.dryRun ? " to update, " : " updated, ") << done.unchanged << " unchanged"
              << (done.conflicts.empty() ? "" : ", " + counted(done.conflicts.size(), "conflict")) << '\n';
    return fine;
}

} // namespace befall::cli
