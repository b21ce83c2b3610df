#pragma once

#include "app/cli/commands.h"
#include "runtime/world/player.h"

// Turns the flags of a run into the runtime's terms. Each throws UsageError.
namespace befall::cli {

[[nodiscard]] Start startFrom(const Options& options, const Rules& rules);
[[nodiscard]] Player playerFrom(const Options& options, const Rules& rules);
[[nodiscard]] Index languageFrom(const Options& options, const Schema& schema);

} // namespace befall::cli
