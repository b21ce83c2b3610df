#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"

namespace befall {

/// How the rest of a project speaks of a named thing.
struct Identity {
    std::optional<Subject> subject; ///< absent for what no expression can name, such as a scenario
    std::string qualifiedId;        ///< as Use has it
};

[[nodiscard]] Identity identityAt(const Project& project, const Address& named);

struct Mention {
    std::string file;
    const Use* use = nullptr;
};

/// Every mention of the thing, by file.
[[nodiscard]] std::vector<Mention> mentionsOf(const Compiled& compiled, const Identity& identity);

/// Every thing whose name holds in the whole project; with `withNodes`, choices and outcomes too.
[[nodiscard]] std::vector<Address> namedThings(const Project& project, bool withNodes);
/// Roles, parameters and scenarios' entities.
[[nodiscard]] std::vector<Address> localThings(const Project& project);
/// `role`, `parameter`, `entity`, `event`, `choice`, `outcome`, `variable`, `field`, `formula`, `pool`, `kind`, `enum`,
/// `value`, `text`, `signal`, `property` or `scenario`.
[[nodiscard]] std::string sortOf(const Project& project, const Address& named);

/// Whether something else in the same namespace has or had `id`.
[[nodiscard]] bool isIdTaken(const Project& project, const Compiled& compiled, const Address& named,
                             const std::string& id);
/// Whether `json` could stand at `place` with its id and its former ids.
[[nodiscard]] bool areIdsFree(const Project& project, const Compiled& compiled, const Address& place, const Json& json);

} // namespace befall
