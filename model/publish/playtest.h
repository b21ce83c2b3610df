#pragma once

#include "model/compile/compiler.h"

namespace befall {

/// The page without a game, which holds the runtime for the web. It fails if Befall was built without that.
[[nodiscard]] Result<std::string> playtestShell();

/// One HTML page that plays the project, with its stand-ins and drafts. An empty `scenario` is the first.
/// With a `language` it has only that one, and a click on a text shows its key.
[[nodiscard]] Result<std::string> playtestOf(const Project& project, const Compiled& compiled,
                                             const std::string& scenario, const std::string& language = {});

} // namespace befall
