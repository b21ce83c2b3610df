#pragma once

#include "model/compile/compiler.h"
#include "model/edit/edits.h"

// `field` is a title, text, label, hint or reason. Its translations follow it into the list that these make of it.
// Each gives the address of the new, empty text.
namespace befall {

Address addPassage(Project& project, const Compiled& compiled, const Address& field);
/// `owner` is a field that is no list, or a passage.
Address addWording(Project& project, const Compiled& compiled, const Address& owner);

/// A message, or the first of its passages and wordings.
[[nodiscard]] std::string firstWordsOf(const Json& field);

} // namespace befall
