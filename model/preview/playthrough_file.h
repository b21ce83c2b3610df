#pragma once

#include "model/compile/compiler.h"
#include "runtime/game/recording.h"

namespace befall {

/// Of a playthrough that has only begun.
[[nodiscard]] Script scriptFrom(const Start& start, const Rules& rules, Hash seed);

/// As its file holds it.
[[nodiscard]] std::string recordingText(const Recording& recording);
[[nodiscard]] Result<Recording> readRecording(const QString& path);
/// A recording, or a save as a recording that begins and ends there.
[[nodiscard]] Result<Recording> readPlaythrough(const QString& path, const std::shared_ptr<const Rules>& rules);

/// Each becomes a comment on its card, unless it is one already. Gives how many were added.
/// `wording` gives a comment's text, and `anonymous` stands for an author who is not named.
int addNotes(Project& project, const Compiled& compiled, const std::vector<PlayNote>& notes,
             const std::function<std::string(const PlayNote&)>& wording, const std::string& anonymous);

} // namespace befall
