#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"

namespace befall {

/// One way in which a project differs from another version of it.
struct Difference {
    enum class Change : std::uint8_t { Added, Removed, Renamed, Changed };
    Change change = Change::Changed;
    std::string sort;  ///< as sortOf gives it, or `project`, `language`, `translation`, `comment` or `file`
    std::string path;  ///< of a node; else a qualified id, a language's tag, a string's key or a file's name
    std::string field; ///< such as `chance` or `cost.stock.money`; a translation's language; empty for a whole thing
    Json before;
    Json after;
    Address thing;            ///< as it is now; of one that was removed, the place in its list that it would go back to
    std::string pointer = {}; ///< of the field, within the thing
    const FieldSpec* spec = nullptr; ///< of the field, or of the one that holds it
    bool isOrder = false;            ///< `before` and `after` are the ids of a list

    /// Tells it from the others of one comparison.
    [[nodiscard]] std::string key() const;
};

struct Differences {
    Project older; ///< with today's ids, so that a rename is one difference and not one for each use
    std::vector<Difference> all;
};

/// Things are matched by id and `was`, whatever their file. Where cards lie does not count.
[[nodiscard]] Differences differencesBetween(Project older, const Project& now);

/// Takes one back. `project` and `compiled` must be those that were compared with `older`.
Result<void> revert(Project& project, const Compiled& compiled, const Project& older, const Difference& difference);

} // namespace befall
