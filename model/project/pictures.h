#pragma once

#include <string>

namespace befall {

/// The media type, by the end of its name; empty if a browser cannot show it. Not every system has a MIME database.
[[nodiscard]] std::string pictureTypeOf(const std::string& path);
[[nodiscard]] std::string dataUrlOf(const std::string& path, const std::string& bytes);

} // namespace befall
