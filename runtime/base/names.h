#pragma once

#include "runtime/base/notice.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace befall {

inline constexpr std::array<std::string_view, 14> reservedWords = {
    "if", "then", "else", "or", "and", "not", "in", "has", "true", "false", "none", "for", "where", "with"};

[[nodiscard]] bool isId(std::string_view text);
[[nodiscard]] bool isDottedId(std::string_view text);
[[nodiscard]] bool isReservedWord(std::string_view text);

[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Only A to Z change.
[[nodiscard]] std::string inSmallLetters(std::string text);
/// A dotted name as an argument of a text spells it.
[[nodiscard]] std::string underscored(std::string name);
/// Where a name at the start of `text` can end: the longest first.
[[nodiscard]] std::vector<std::size_t> wordEnds(std::string_view text, char separator);
/// Cut short if it would swamp a message.
[[nodiscard]] std::string shortened(std::string_view text);
[[nodiscard]] inline std::string inQuotes(std::string_view text) { return '"' + shortened(text) + '"'; }
/// The shortest spelling that reads back as the same number.
[[nodiscard]] std::string numberText(double number);
/// Of a well-formed decimal such as `-1.5e3`, with any one byte as its point. The same under every C locale.
[[nodiscard]] double numberFromText(std::string_view spelling);
/// Names the nearest of the candidates; empty when none is near.
[[nodiscard]] Notice didYouMean(std::string_view name, const std::vector<std::string>& candidates);

/// The same in English, to go after a sentence.
[[nodiscard]] inline std::string suggestion(std::string_view name, const std::vector<std::string>& candidates) {
    const Notice near = didYouMean(name, candidates);
    return near.empty() ? "" : ' ' + near.english();
}

} // namespace befall
