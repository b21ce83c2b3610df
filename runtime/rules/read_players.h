#pragma once

#include "runtime/lang/code_reader.h"

namespace befall {

/// A number, a flag or an enum's value to make as high as possible.
[[nodiscard]] std::optional<Code> readGoal(CodeReader& reader, const Json& json, const std::string& pointer);

/// They never reach a pack, so their mistakes are only warnings.
void readPlayers(Fields& head, Schema& schema);

} // namespace befall
