#pragma once

#include <QStringList>
#include <bitset>
#include <vector>

namespace befall {

struct DiffRun {
    enum class Change : std::uint8_t { Same, Removed, Added };
    Change change = Change::Same;
    QString text;
};
/// Word by word, with the spaces between them.
[[nodiscard]] std::vector<DiffRun> diffWords(const QString& before, const QString& after);

/// `text` without the long start and end that all its `variants` share.
[[nodiscard]] QString aroundDifference(const QString& text, const QStringList& variants);

/// A hash for each word, in folded case; sorted, and each once.
[[nodiscard]] std::vector<std::size_t> wordHashesOf(const QString& text);
/// A text's words, boiled down so that 50,000 can be compared in a moment.
using WordSet = std::bitset<512>;
[[nodiscard]] WordSet wordSetOf(const QString& text);
/// The percentage of words that they share.
[[nodiscard]] int likenessOf(const WordSet& one, const WordSet& other);

/// Accented, a third longer and in brackets, to show what is not translated and what would not fit.
[[nodiscard]] QString pseudoTranslated(const QString& text);

} // namespace befall
