#pragma once

#include <algorithm>
#include <array>
#include <string>

// How the context of an exported string begins.
namespace befall {

/// By SourceText::Part.
inline constexpr std::array partNames = {"Title", "Text", "Button", "Hint on a button", "Why a button is disabled",
                                         "Name"};
inline constexpr const char* beforeEventName = " in the event ";

/// Whether these words in a file are such a context, and so no remark of a translator's.
[[nodiscard]] inline bool isContext(const std::string& words) {
    const std::string first = words.substr(0, words.find_first_of("\r\n"));
    return std::ranges::any_of(partNames, [&](const std::string& part) {
        return first == part || first.starts_with(part + beforeEventName + '"');
    });
}

} // namespace befall
