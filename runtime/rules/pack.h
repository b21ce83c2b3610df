#pragma once

#include "runtime/rules/rules.h"

namespace befall {

struct LoadedPack {
    std::shared_ptr<const Rules> rules; ///< null if it could not be loaded
    JsonError error;
    std::vector<std::string> missingStandIns; ///< pools that the export left out
};

[[nodiscard]] LoadedPack loadPack(std::string_view bytes);

/// Why this version cannot read a file with this `format`, if it cannot. `what` is "project", "pack" or "save".
[[nodiscard]] std::optional<Problem> checkFormat(const Json& file, const std::string& what);

} // namespace befall
