#pragma once

#include <utility>

namespace befall {

/// Sets it, and gives whether it was different.
template <class Held, class Given> [[nodiscard]] bool assignIfChanged(Held& held, Given&& given) {
    if (held == given) return false;
    held = std::forward<Given>(given);
    return true;
}

} // namespace befall
