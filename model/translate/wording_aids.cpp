#include "model/translate/wording_aids.h"

#include <QHash>
#include <QTextBoundaryFinder>

namespace befall {
namespace {

QStringList piecesOf(const QString& text) {
    QStringList pieces;
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, text);
    for (qsizetype start = 0; words.toNextBoundary() > 0; start = words.position())
        pieces.append(text.mid(start, words.position() - start));
    return pieces;
}

} // namespace

std::vector<DiffRun> diffWords(const QString& before, const QString& after) {
    using enum DiffRun::Change;
    constexpr qsizetype mostPairs = 4'000'000;
    const QStringList old = piecesOf(before);
    const QStringList now = piecesOf(after);
    if (old.size() * now.size() > mostPairs) return {{Removed, before}, {Added, after}};
    // How much the rest of the one and the rest of the other can share.
    QList<QList<int>> shared(old.size() + 1, QList<int>(now.size() + 1));
    for (qsizetype i = old.size(); i-- > 0;)
        for (qsizetype j = now.size(); j-- > 0;)
            shared[i][j] = old[i] == now[j] ? shared[i + 1][j + 1] + (old[i] == " " ? 1 : 3)
                                            : std::max(shared[i + 1][j], shared[i][j + 1]);
    std::vector<DiffRun> runs;
    const auto add = [&](DiffRun::Change change, const QString& piece) {
        if (runs.empty() || runs.back().change != change) runs.push_back({change, {}});
        runs.back().text += piece;
    };
    for (qsizetype i = 0, j = 0; i < old.size() || j < now.size();) {
        if (i < old.size() && j < now.size() && old[i] == now[j]) {
            add(Same, old[i++]);
            ++j;
        } else if (j == now.size() || (i < old.size() && shared[i + 1][j] >= shared[i][j + 1])) {
            add(Removed, old[i++]);
        } else {
            add(Added, now[j++]);
        }
    }
    return runs;
}

QString aroundDifference(const QString& text, const QStringList& variants) {
    constexpr qsizetype context = 20;
    qsizetype sharedStart = text.size();
    qsizetype sharedEnd = text.size();
    for (const QString& other : variants) {
        sharedStart = std::min<qsizetype>(sharedStart, std::ranges::mismatch(text, other).in1 - text.begin());
        const auto fromEnd = std::ranges::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend());
        sharedEnd = std::min<qsizetype>(sharedEnd, fromEnd.in1 - text.rbegin());
    }
    if (sharedStart == text.size() && sharedEnd == text.size()) return text;
    const qsizetype from = sharedStart > 2 * context ? text.lastIndexOf(' ', sharedStart - context) + 1 : 0;
    const qsizetype to =
        sharedEnd > 2 * context ? text.indexOf(' ', std::max(sharedStart, text.size() - sharedEnd) + context) : -1;
    return (from > 0 ? "…" : "") + text.mid(from, to < 0 ? -1 : to - from) + (to < 0 ? "" : "…");
}

std::vector<std::size_t> wordHashesOf(const QString& text) {
    std::vector<std::size_t> words;
    std::size_t hash = 0;
    for (const QChar letter : text + ' ') {
        if (letter.isLetterOrNumber()) hash = (hash * 31) + letter.toCaseFolded().unicode();
        // Each ideograph counts as a word.
        const bool ends = !letter.isLetterOrNumber() || letter.script() == QChar::Script_Han;
        if (ends && hash != 0) words.push_back(qHash(hash));
        if (ends) hash = 0;
    }
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    return words;
}

WordSet wordSetOf(const QString& text) {
    WordSet words;
    for (const std::size_t hash : wordHashesOf(text)) words.set(hash % words.size());
    return words;
}

int likenessOf(const WordSet& one, const WordSet& other) {
    const std::size_t both = (one & other).count();
    return both == 0 ? 0 : static_cast<int>(200 * both / (one.count() + other.count()));
}

QString pseudoTranslated(const QString& text) {
    const QString plain = "acdeginorstuyzACDEGINORSTUYZ";
    const QString accented = "àçďéğîñöřšţüýžÅÇĎÉĞÎÑÖŘŠŢÜÝŽ";
    QString result;
    for (const QChar letter : text) result += plain.contains(letter) ? accented[plain.indexOf(letter)] : letter;
    return text.isEmpty() ? text : '[' + result + QString(" ··").repeated((text.size() + 8) / 9) + ']';
}

} // namespace befall
