#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace befall {

struct Token {
    enum class Kind : std::uint8_t { Word, Number, Text, Symbol, Invalid, End };
    Kind kind = Kind::End;
    std::string_view spelling;
    int offset = 0;

    [[nodiscard]] int end() const { return offset + static_cast<int>(spelling.size()); }
};

/// Never fails, so that half-typed text can be highlighted. The last token is `End`.
[[nodiscard]] std::vector<Token> tokenize(std::string_view source);

} // namespace befall
