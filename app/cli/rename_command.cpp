#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/edit/rename.h"
#include "model/project/disk.h"
#include "model/project/saving.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

// Within Befall, a colon tells an event's parameter from a formula's.
std::string spellingOf(const Project& project, const Address& thing) {
    std::string id = identityAt(project, thing).qualifiedId;
    std::ranges::replace(id, ':', '.');
    return id;
}

/// `name` may begin with its sort, as in `pool:offers`. A field or an enum's value may go without its owner.
Address thingNamed(const Project& project, const std::string& name) {
    const std::size_t colon = name.find(':');
    const std::string wantedSort = colon == std::string::npos ? "" : name.substr(0, colon);
    const std::string wanted = name.substr(colon + 1);
    std::vector<Address> exact;
    std::vector<Address> byLastPart;
    std::vector<Address> locals;
    std::vector<std::string> known;
    for (const Address& thing : localThings(project))
        if ((wantedSort.empty() || sortOf(project, thing) == wantedSort) && spellingOf(project, thing) == wanted)
            locals.push_back(thing);
    for (const Address& thing : namedThings(project, true)) {
        const std::string sort = sortOf(project, thing);
        if (!wantedSort.empty() && sort != wantedSort) continue;
        known.push_back(identityAt(project, thing).qualifiedId);
        if (known.back() == wanted) exact.push_back(thing);
        if ((sort == "field" || sort == "value") && idOf(valueAt(project, thing)) == wanted)
            byLastPart.push_back(thing);
    }
    if (exact.empty()) exact = locals;
    const std::vector<Address>& found = exact.empty() ? byLastPart : exact;
    if (found.size() == 1) return found.front();
    if (found.empty()) throw UsageError("Nothing is called " + inQuotes(name) + "." + suggestion(wanted, known));
    std::vector<std::string> spellings;
    spellings.reserve(found.size());
    for (const Address& thing : found) spellings.push_back(sortOf(project, thing) + ':' + spellingOf(project, thing));
    throw UsageError("Several things are called " + inQuotes(name) + ". Say which: " + join(spellings, ", ") + ".");
}

} // namespace

int renameThing(const Options& options) {
    const Project saved = orStop(openProject(qs(options.source)));
    const auto compiled = compile(saved);
    if (compiled->count(Severity::Error) > 0)
        throw CommandError(compiled->findings,
                           "Nothing was renamed, since a use in code that has errors could be missed.\n");
    const Address thing = thingNamed(saved, options.oldName);
    const std::string sort = sortOf(saved, thing);
    const std::string before = identityAt(saved, thing).qualifiedId;
    const std::string owner = before.substr(0, before.size() - idOf(valueAt(saved, thing)).size());
    std::string id = options.newName;
    for (const std::string& prefix : {sort + ':', owner})
        if (id.starts_with(prefix)) id.erase(0, prefix.size());

    Project renamed = saved;
    if (const auto done = rename(renamed, *compiled, thing, id); !done) {
        Finding refusal = done.error();
        refusal.line = std::max(1, saved.find(thing.file)->lines()[thing.pointer]);
        throw CommandError({refusal});
    }
    orStop(saveProject(saved, renamed));
    const std::vector<std::string> changed = changedFiles(saved, renamed);
    for (const std::string& path : changed) std::cout << printable(path) << '\n';
    std::cerr << "Renamed the " << sort << ' ' << before << " to " << owner << id << "; "
              << counted(changed.size(), "file") << " changed.\n";
    return fine;
}

} // namespace befall::cli
