#pragma once

#include <string>
#include <unicode/unistr.h>

namespace befall {

[[nodiscard]] inline std::string utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

} // namespace befall
