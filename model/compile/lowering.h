#pragma once

#include "model/text/locale.h"
#include "runtime/base/fields.h"

namespace befall {

/// A project file in pack form: each text parsed, in all its languages, and no notes.
/// A field keeps its JSON pointer, so the runtime's problems point into the project file.
struct Lowered {
    Json json;
    std::vector<Problem> problems; ///< a translation's is at `<pointer>/<tag>`, as the runtime has it
    std::vector<std::pair<std::string, std::string>> images; ///< pointer and path
    std::map<std::string, Json> names = {};                  ///< the translations of each
};

[[nodiscard]] Lowered lower(const Json& json, Owners owner, const std::vector<SourceText>& texts,
                            const std::string& sourceTag, const Locales& locales, const Json& head);

} // namespace befall
