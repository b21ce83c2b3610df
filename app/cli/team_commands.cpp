#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/project/disk.h"
#include "model/script/script.h"
#include "model/versions/difference_words.h"
#include "model/versions/git.h"

#include <iostream>

namespace befall::cli {

int changes(const Options& options) {
    const Project project = readableProject(options);
    const auto compiled = compile(project);
    const CodeWords words(*compiled->schema, titlesIn(project, *compiled));
    const Differences found = differencesBetween(orStop(openVersion(project.root, qs(options.against))), project);
    Json items = Json::array();
    for (const Difference& one : found.all) {
        constexpr std::array names = {"added", "removed", "renamed", "changed"};
        const std::string line = DifferenceWords(one, project, words).line();
        if (!options.json) std::cout << printable(line) << '\n';
        items.push_back({{"path", one.path},
                         {"change", names.at(static_cast<std::size_t>(one.change))},
                         {"field", one.field},
                         {"before", one.before},
                         {"after", one.after},
                         {"sort", one.sort},
                         {"text", line}});
    }
    if (options.json)
        printJson({{"changes", items}});
    else if (items.empty())
        std::cout << "No changes.\n";
    return fine;
}

int merge(const Options& options) {
    if (!options.source.empty()) {
        orStop(setUpMergeDriver(orStop(openProject(qs(options.source))).root));
        std::cout << "Git now merges this project by id and key. Commit .gitattributes; each clone runs this once.\n";
        return fine;
    }
    if (options.versions.size() != 3) throw UsageError("merge takes BASE OURS THEIRS, or --set-up SRC.");
    const auto conflicts =
        orStop(mergeFiles(qs(options.versions[0]), qs(options.versions[1]), qs(options.versions[2])));
    for (const std::string& place : conflicts)
        std::cerr << (place.empty() ? "The file could not be merged by id, and has conflicts or errors"
                                    : "Both sides changed " + printable(place))
                  << ".\n";
    return conflicts.empty() ? fine : hasErrors;
}

int script(const Options& options) {
    const QString path = qs(options.output).toLower();
    if (!path.endsWith(".html") && !path.endsWith(".htm") && !path.endsWith(".md"))
        throw UsageError("-o: The file's name must end in .html or .md.");
    const Project project = readableProject(options);
    const EventScript made =
        orRefuseName(scriptOf(project, *compile(project), {languageAskedFor(options), options.group}));
    orStop(writeScript(made, project, qs(options.output)));
    std::cout << "Wrote " << printable(options.output) << ". " << made.summary << '\n';
    return fine;
}

} // namespace befall::cli
