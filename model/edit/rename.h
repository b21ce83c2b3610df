#pragma once

#include "model/edit/identity.h"

namespace befall {

enum class FormerId : std::uint8_t {
    Keep,   ///< in `was`, so that saves still load and rolls stay as they were
    Forget, ///< for a thing that has never been saved
};

/// Gives a named thing another id, and follows every use: expressions, arguments in all languages, translation
/// keys, scenarios, layout and file names. `compiled` must be of `project`. Gives the thing's address afterwards.
Result<Address> rename(Project& project, const Compiled& compiled, const Address& named, const std::string& id,
                       FormerId former = FormerId::Keep);

} // namespace befall
