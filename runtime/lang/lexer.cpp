#include "runtime/lang/lexer.h"

#include <algorithm>
#include <array>

namespace befall {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
// Capitals are read as part of a word, so that `Money` gets a suggestion.
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool isBeyondAscii(char c) { return static_cast<unsigned char>(c) >= 0x80U; }

template <class Test> std::size_t skip(std::string_view text, std::size_t at, Test test) {
    while (at < text.size() && test(text[at])) ++at;
    return at;
}

std::size_t numberLength(std::string_view rest) {
    std::size_t at = skip(rest, 0, isDigit);
    if (at + 1 < rest.size() && rest[at] == '.' && isDigit(rest[at + 1])) at = skip(rest, at + 1, isDigit);
    if (at + 1 < rest.size() && rest[at] == 'e') {
        const std::size_t digits = at + (rest[at + 1] == '-' || rest[at + 1] == '+' ? 2 : 1);
        if (digits < rest.size() && isDigit(rest[digits])) at = skip(rest, digits, isDigit);
    }
    return at;
}

std::pair<Token::Kind, std::size_t> firstToken(std::string_view rest) {
    using enum Token::Kind;
    if (isDigit(rest[0])) return {Number, numberLength(rest)};
    if (isLetter(rest[0])) return {Word, skip(rest, 0, [](char c) { return isLetter(c) || isDigit(c); })};
    if (rest[0] == '"') {
        for (std::size_t at = 1; at < rest.size(); at += rest[at] == '\\' ? 2 : 1)
            if (rest[at] == '"') return {Text, at + 1};
        return {Invalid, rest.size()};
    }
    constexpr std::array<std::string_view, 8> pairs = {"==", "!=", "<=", ">=", "+=", "-=", "*=", ".."};
    if (std::ranges::find(pairs, rest.substr(0, 2)) != pairs.end()) return {Symbol, 2};
    if (std::string_view("+-*/%<>=()[],.:").find(rest[0]) != std::string_view::npos) return {Symbol, 1};
    return {Invalid, std::max<std::size_t>(1, skip(rest, 0, isBeyondAscii))};
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; };
    for (std::size_t at = skip(source, 0, isSpace); at < source.size();) {
        const auto [kind, length] = firstToken(source.substr(at));
        tokens.push_back({kind, source.substr(at, length), static_cast<int>(at)});
        at = skip(source, at + length, isSpace);
    }
    tokens.push_back({Token::Kind::End, {}, static_cast<int>(source.size())});
    return tokens;
}

} // namespace befall
