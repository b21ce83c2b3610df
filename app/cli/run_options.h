#pragma once

#include "app/cli/commands.h"
#include "runtime/world/player.h"

// Turns the arguments of a run into the runtime's terms. Those that read a flag throw UsageError.
namespace befall::cli {

/// From a project's folder, which must have no errors, or from a pack. Throws CommandError.
[[nodiscard]] std::shared_ptr<const Rules> loadRules(const std::string& source);
[[nodiscard]] Start startFrom(const Options& options, const Rules& rules);
[[nodiscard]] Player playerFrom(const Options& options, const Rules& rules);
[[nodiscard]] Plan planFrom(const Options& options, const std::shared_ptr<const Rules>& rules);
[[nodiscard]] PlayerForecast forecastOf(const Options& options, const Plan& plan);
[[nodiscard]] unsigned jobsFrom(const Options& options);
[[nodiscard]] Index languageFrom(const Options& options, const Schema& schema);

/// Writes a save or a report, unless that would replace the source or a part of it.
Result<void> writeBeside(const std::string& source, const std::string& path, std::string_view bytes);

} // namespace befall::cli
