#include "runtime/base/names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace befall {
namespace {

constexpr std::size_t longestQuote = 80;

char folded(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Edits from one word to the other; case is free, and swapping neighbours counts as one.
std::size_t distance(std::string_view from, std::string_view to) {
    std::array<std::vector<std::size_t>, 3> rows;
    rows.fill(std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        auto& row = rows.at(i % 3);
        const auto& above = rows.at((i + 2) % 3);
        for (std::size_t j = 0; j <= to.size(); ++j) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            const std::size_t change = folded(from[i - 1]) == folded(to[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], rows.at((i + 1) % 3)[j - 2] + 1);
        }
    }
    return rows.at(from.size() % 3).back();
}

} // namespace

bool isId(std::string_view text) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    return !text.empty() && !isDigit(text.front()) &&
           std::ranges::all_of(text, [&](char c) { return (c >= 'a' && c <= 'z') || c == '_' || isDigit(c); });
}

bool isDottedId(std::string_view text) { return std::ranges::all_of(split(text, '.'), isId); }

bool isReservedWord(std::string_view text) {
    constexpr std::array<std::string_view, 14> words = {"if",  "then", "else",  "or",   "and", "not",   "in",
                                                        "has", "true", "false", "none", "for", "where", "with"};
    return std::ranges::find(words, text) != words.end();
}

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

std::string inQuotes(std::string_view text) {
    if (text.size() <= longestQuote) return '"' + std::string(text) + '"';
    std::size_t cut = longestQuote;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) --cut;
    return '"' + std::string(text.substr(0, cut)) + "…\"";
}

std::string numberText(double number) {
    std::array<char, 400> digits{};
    const auto end =
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, std::chars_format::fixed);
    return {digits.data(), end.ptr};
}

std::string didYouMean(std::string_view name, const std::vector<std::string>& candidates) {
    if (name.size() > longestQuote) return {};
    const std::string* nearest = nullptr;
    std::size_t best = std::clamp<std::size_t>(name.size() / 3, 1, 3) + 1;
    const std::string asLastPart = "." + std::string(name);
    for (const std::string& candidate : candidates) {
        std::size_t edits = best;
        if (candidate.ends_with(asLastPart))
            edits = 1;
        else if (std::max(candidate.size(), name.size()) - std::min(candidate.size(), name.size()) < best)
            edits = distance(name, candidate);
        if (edits < best && edits < name.size() && candidate != name) {
            best = edits;
            nearest = &candidate;
        }
    }
    return nearest ? " Did you mean " + inQuotes(*nearest) + "?" : "";
}

} // namespace befall
