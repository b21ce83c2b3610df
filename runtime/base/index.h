#pragma once

#include <cstdint>

namespace befall {

using Index = std::uint32_t;
inline constexpr Index noIndex = ~Index{0};

template <class List> Index sizeOf(const List& list) { return static_cast<Index>(list.size()); }

} // namespace befall
