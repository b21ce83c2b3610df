#pragma once

#include "runtime/rules/event.h"

namespace befall {

/// What reading a node found out, as far as a `goto` needs it. The lists are of the slots that its parts read.
struct NodeNotes {
    std::string jumpsTo;
    std::vector<Index> readByGates;
    std::vector<Index> readByEntry;
    std::vector<Index> readLater; ///< by what its offer shows and its outcomes wait for
};

/// Gives each `goto` of the event its Jump. `notes` are by place.
void linkJumps(Node& event, const std::map<Index, NodeNotes>& notes, const Schema& schema, Report& report);

} // namespace befall
