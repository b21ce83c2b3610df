#pragma once

#include <string>

namespace befall {

/// Of a message's own words, in all its forms, without its arguments and markup.
[[nodiscard]] std::size_t wordCountOf(const std::string& message);

} // namespace befall
