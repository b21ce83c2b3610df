#pragma once

#include "model/text/source_texts.h"

#include <set>

// A *name* is a text that a variable with `"translated": true` is given, such as a character's.
namespace befall {

using Names = std::set<std::string>;

/// The ids of such variables and fields.
[[nodiscard]] Names translatedIdsIn(const Json& head);
/// Those that the head, an event or a scenario spells out.
[[nodiscard]] Names namesIn(const std::string& path, const Json& json, const Names& translatedIds);
/// It stands among the head's texts, at its place in a pack.
[[nodiscard]] SourceText sourceTextOfName(const std::string& name);

} // namespace befall
