#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/edit/rename.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

/// `name` may begin with its sort, as in `pool:offers`. A field or an enum's value may go without its owner.
Address thingNamed(const Project& project, const std::string& name) {
    const std::size_t colon = name.find(':');
    const std::string wantedSort = colon == std::string::npos ? "" : name.substr(0, colon);
    const std::string wanted = name.substr(colon + 1);
    std::vector<Address> exact;
    std::vector<Address> byLastPart;
    std::vector<std::string> known;
    for (const Address& thing : namedThings(project, true)) {
        const std::string sort = sortOf(project, thing);
        if (!wantedSort.empty() && sort != wantedSort) continue;
        known.push_back(identityAt(project, thing).qualifiedId);
        if (known.back() == wanted) exact.push_back(thing);
        if ((sort == "field" || sort == "value") && idOf(valueAt(project, thing)) == wanted)
            byLastPart.push_back(thing);
    }
    const std::vector<Address>& found = exact.empty() ? byLastPart : exact;
    if (found.size() == 1) return found.front();
    if (found.empty()) throw UsageError("Nothing is called " + inQuotes(name) + "." + didYouMean(wanted, known));
    std::vector<std::string> spellings;
    spellings.reserve(found.size());
    for (const Address& thing : found)
        spellings.push_back(sortOf(project, thing) + ':' + identityAt(project, thing).qualifiedId);
    throw UsageError("Several things are called " + inQuotes(name) + ". Say which: " + join(spellings, ", ") + ".");
}

} // namespace

int renameThing(const Options& options) {
    const auto project = openProject(qs(options.source));
    if (!project) return refuse({project.error()});
    const auto compiled = compile(*project);
    if (compiled->count(Severity::Error) > 0) {
        refuse(compiled->findings);
        std::cerr << "Nothing was renamed, since a use in code that has errors could be missed.\n";
        return hasErrors;
    }
    const Address thing = thingNamed(*project, options.oldName);
    const std::string sort = sortOf(*project, thing);
    const std::string before = identityAt(*project, thing).qualifiedId;
    const std::string owner = before.substr(0, before.size() - idOf(valueAt(*project, thing)).size());
    std::string id = options.newName;
    for (const std::string& prefix : {sort + ':', owner})
        if (id.starts_with(prefix)) id.erase(0, prefix.size());

    Project renamed = *project;
    if (const auto done = rename(renamed, *compiled, thing, id); !done) {
        Finding refusal = done.error();
        refusal.line = std::max(1, project->find(thing.file)->lines()[thing.pointer]);
        return refuse({refusal});
    }
    if (const auto saved = saveProject(*project, renamed); !saved) return refuse({saved.error()});
    const std::vector<std::string> changed = changedFiles(*project, renamed);
    for (const std::string& path : changed) std::cout << printable(path) << '\n';
    std::cerr << "Renamed the " << sort << ' ' << before << " to " << owner << id << "; "
              << counted(changed.size(), "file") << " changed.\n";
    return fine;
}

} // namespace befall::cli
