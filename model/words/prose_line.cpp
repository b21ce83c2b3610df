#include "model/words/prose_line.h"

#include "model/text/forms.h"
#include "model/text/message.h"
#include "model/words/prose.h"

#include <QRegularExpression>

namespace befall {
namespace {

QString tokenWords(const Json& argument, const CodeWords& words) {
    constexpr qsizetype longest = 44;
    const QChar padding(0x202F); // it neither breaks a line nor is typed, so it also tells where a token begins
    QString label = withoutEmphasis(qs(proseOf(messageOf(Json::array({argument})), words).at(0).text)).simplified();
    if (label.size() > longest) label = label.left(longest - (label[longest - 1].isHighSurrogate() ? 1 : 0)) + "…";
    return padding + label.replace(' ', QChar::Nbsp) + padding;
}

std::string tagsBetween(unsigned before, unsigned after) {
    const bool bothChange = ((before ^ after) & ProseLine::Bold) != 0;
    std::string tags;
    // Italic lies inside bold, so that the tags nest.
    if ((before & ProseLine::Italic) != 0 && (bothChange || (after & ProseLine::Italic) == 0)) tags += "</i>";
    if (bothChange) tags += (after & ProseLine::Bold) != 0 ? "<b>" : "</b>";
    if ((after & ProseLine::Italic) != 0 && (bothChange || (before & ProseLine::Italic) == 0)) tags += "<i>";
    return tags;
}

} // namespace

ProseLine::ProseLine(const std::string& message, const CodeWords& words) {
    static const QRegularExpression tag("<(/?)([bi])>");
    const auto parts = parseMessage(message);
    isRaw_ = !parts;
    if (isRaw_) addLetters(qs(message), 0);
    unsigned styles = 0;
    for (const Json& part : parts.value_or(Json())) {
        if (!part.is_string()) {
            cells_.push_back({tokenWords(part, words), part, styles});
            continue;
        }
        const QString text = qs(part.get_ref<const std::string&>());
        qsizetype from = 0;
        for (const QRegularExpressionMatch& found : tag.globalMatch(text)) {
            const unsigned style = found.captured(2) == "b" ? Bold : Italic;
            if ((found.capturedLength(1) > 0) != ((styles & style) != 0))
                continue; // it changes nothing, so it is words
            addLetters(text.mid(from, found.capturedStart() - from), styles);
            styles ^= style;
            from = found.capturedEnd();
        }
        addLetters(text.mid(from), styles);
    }
}

void ProseLine::addLetters(const QString& words, unsigned styles) {
    const QString plain =
        QString(words).replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
    for (const QChar letter : plain) cells_.push_back({letter, {}, styles});
}

std::string ProseLine::message() const {
    if (isRaw_) return shown().toStdString();
    Json parts = Json::array();
    QString words;
    unsigned styles = 0;
    for (const Cell& cell : cells_) {
        words += qs(tagsBetween(std::exchange(styles, cell.styles), cell.styles));
        if (cell.argument.is_null()) {
            words += cell.shown;
            continue;
        }
        parts.push_back(std::exchange(words, {}).toStdString());
        parts.push_back(cell.argument);
    }
    parts.push_back(words.toStdString() + tagsBetween(styles, 0));
    return messageOf(parts);
}

QString ProseLine::shown() const {
    QString text;
    for (const Cell& cell : cells_) text += cell.shown;
    return text;
}

ProseLine::Span ProseLine::tokenAt(int position) const {
    int start = 0;
    for (const Cell& cell : cells_) {
        const int end = start + static_cast<int>(cell.shown.size());
        if (position >= start && position < end && !cell.argument.is_null()) return {start, end};
        start = end;
    }
    return {};
}

std::pair<std::ptrdiff_t, std::ptrdiff_t> ProseLine::cellsIn(int start, int end) const {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> range;
    qsizetype at = 0;
    for (const Cell& cell : cells_) {
        range.second += at < end ? 1 : 0;
        at += cell.shown.size();
        range.first += at <= start ? 1 : 0;
    }
    // A cursor within a token stands for the place after it.
    return {start == end ? range.second : range.first, range.second};
}

ProseLine ProseLine::part(int start, int end) const {
    const auto [first, last] = cellsIn(start, end);
    ProseLine some = *this;
    some.cells_.assign(cells_.begin() + first, cells_.begin() + last);
    return some;
}

int ProseLine::replace(int start, int end, const ProseLine& with) {
    const auto [first, last] = cellsIn(start, end);
    ProseLine added = with;
    if (isRaw_) {
        added.cells_.clear();
        added.addLetters(qs(with.message()), 0);
    }
    cells_.insert(cells_.erase(cells_.begin() + first, cells_.begin() + last), added.cells_.begin(),
                  added.cells_.end());
    qsizetype after = added.shown().size();
    for (const Cell& cell : std::span(cells_).first(static_cast<std::size_t>(first))) after += cell.shown.size();
    return static_cast<int>(after);
}

int ProseLine::replace(int start, int end, const QString& words) {
    const auto [first, last] = cellsIn(start, end);
    const std::ptrdiff_t model = first < last ? first : first - 1;
    ProseLine typed;
    typed.isRaw_ = isRaw_;
    typed.addLetters(words, model < 0 ? 0 : (cells_.begin() + model)->styles);
    return replace(start, end, typed);
}

void ProseLine::toggle(Style style, int start, int end) {
    const auto [first, last] = cellsIn(start, end);
    const std::span chosen(cells_.begin() + first, cells_.begin() + last);
    const bool allHaveIt = std::ranges::all_of(chosen, [&](const Cell& cell) { return (cell.styles & style) != 0; });
    for (Cell& cell : chosen) cell.styles = allHaveIt ? cell.styles & ~unsigned{style} : cell.styles | style;
}

} // namespace befall
