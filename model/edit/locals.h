#pragma once

#include "model/edit/edits.h"

namespace befall {

/// Renames a `let` or a loop's member in all the code and texts of `scope`: a node, a block, a formula or a scenario.
/// It goes by words, so the code may have errors. Changes nothing if the scope already uses the word `to`.
void renameInScope(Project& project, const Address& scope, const std::string& from, const std::string& to);

} // namespace befall
