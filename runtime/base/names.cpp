#include "runtime/base/names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

namespace befall {

bool isId(std::string_view text) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    return !text.empty() && !isDigit(text.front()) &&
           std::ranges::all_of(text, [&](char c) { return (c >= 'a' && c <= 'z') || c == '_' || isDigit(c); });
}

bool isDottedId(std::string_view text) { return std::ranges::all_of(split(text, '.'), isId); }

bool isReservedWord(std::string_view text) { return std::ranges::find(reservedWords, text) != reservedWords.end(); }

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator)
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string inSmallLetters(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

std::string underscored(std::string name) {
    std::ranges::replace(name, '.', '_');
    return name;
}

std::vector<std::size_t> wordEnds(std::string_view text, char separator) {
    std::vector<std::size_t> ends = {text.size()};
    for (std::size_t at = text.size(); at-- > 1;)
        if (text[at] == separator) ends.push_back(at);
    return ends;
}

std::string shortened(std::string_view text) {
    constexpr std::size_t longestQuote = 80;
    if (text.size() <= longestQuote) return std::string(text);
    std::size_t cut = longestQuote;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) --cut;
    return std::string(text.substr(0, cut)) + "…";
}

std::string numberText(double number) {
    std::array<char, 400> digits{};
    const auto end =
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::fixed);
    return {digits.data(), end.ptr};
}

// libc++ 19 has no from_chars for a double, and strtod reads only the locale's point. So it gets 15e2 for 1.5e3.
double numberFromText(std::string_view spelling) {
    const std::size_t exponentAt = std::min(spelling.find_first_of("eE"), spelling.size());
    std::string digits(spelling.substr(0, exponentAt));
    constexpr long long farthest = 1'000'000'000;
    const std::string written(spelling.substr(std::min(exponentAt + 1, spelling.size())));
    long long exponent = std::clamp(std::strtoll(written.c_str(), nullptr, 10), -farthest, farthest);
    if (const std::size_t point = digits.find_first_not_of("-0123456789"); point != std::string::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<long long>(digits.size() - point);
    }
    return std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

} // namespace befall
