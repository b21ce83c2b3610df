#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace befall {

[[nodiscard]] bool isId(std::string_view text);
[[nodiscard]] bool isDottedId(std::string_view text);
[[nodiscard]] bool isReservedWord(std::string_view text);

[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// In double quotes, and cut short if it would swamp a message.
[[nodiscard]] std::string inQuotes(std::string_view text);
/// The shortest spelling that reads back as the same number.
[[nodiscard]] std::string numberText(double number);
/// ` Did you mean "x"?`, or nothing when no candidate is near.
[[nodiscard]] std::string didYouMean(std::string_view name, const std::vector<std::string>& candidates);

} // namespace befall
