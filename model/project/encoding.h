#pragma once

#include <string>

namespace befall {

/// `UTF-16LE` or `UTF-16BE`, by the mark or the first letter; null for any other encoding.
[[nodiscard]] const char* utf16NameOf(const std::string& bytes);
/// Decodes UTF-16, with or without a mark, and drops a UTF-8 mark.
[[nodiscard]] std::string toUtf8(const std::string& bytes);

} // namespace befall
