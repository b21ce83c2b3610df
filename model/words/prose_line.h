#pragma once

#include "model/words/code_words.h"

#include <QString>

namespace befall {

/// A message as a writer edits it: letters, and one token for each argument. Emphasis shows as such, not as tags.
/// Positions are in `shown()`. A message that does not parse is all letters, braces too.
class ProseLine {
public:
    enum Style : std::uint8_t { Bold = 1U << 0U, Italic = 1U << 1U };
    struct Cell {
        QString shown;
        Json argument = {}; ///< as parseMessage gives it; null for a letter
        unsigned styles = 0;
    };
    /// Of a token; empty where there is none.
    struct Span {
        int start = 0;
        int end = 0;
    };

    ProseLine() = default;
    ProseLine(const std::string& message, const CodeWords& words);

    [[nodiscard]] std::string message() const;
    [[nodiscard]] QString shown() const;
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    /// The token that this position lies in or begins.
    [[nodiscard]] Span tokenAt(int position) const;
    /// With each token that it touches.
    [[nodiscard]] ProseLine part(int start, int end) const;

    /// A token that is touched goes whole. Gives the position after what was put in.
    int replace(int start, int end, const ProseLine& with);
    /// The words take the style of those before them.
    int replace(int start, int end, const QString& words);
    void toggle(Style style, int start, int end);

private:
    [[nodiscard]] std::pair<std::ptrdiff_t, std::ptrdiff_t> cellsIn(int start, int end) const;
    void addLetters(const QString& words, unsigned styles);

    std::vector<Cell> cells_;
    bool isRaw_ = false;
};

} // namespace befall
