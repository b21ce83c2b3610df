#include "qml/painted/prose_text.h"

#include "model/editor/document/wording.h"
#include "model/editor/script/speller.h"
#include "qml/painted/splice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextCursor>

namespace befall {
namespace {

const QString messageType = "application/x-befall-message";

} // namespace

ProseText::ProseText(QObject* parent) : QSyntaxHighlighter(parent) {
    connect(this, &ProseText::coloursChanged, this, &ProseText::rehighlight);
}

void ProseText::setTarget(QQuickTextDocument* target) {
    target_ = target;
    if (!target) return;
    project_ = &singletonOf<Document>(*qmlEngine(this));
    speller_ = &singletonOf<Speller>(*qmlEngine(this));
    target->textDocument()->setUndoRedoEnabled(false); // the project has the one history
    setDocument(target->textDocument());
    connect(document(), &QTextDocument::contentsChange, this, [this](int position) { editedAt_ = position; });
    connect(document(), &QTextDocument::contentsChanged, this, &ProseText::noteEdit);
    connect(speller_, &Speller::changed, this, &ProseText::rehighlight);
    line_ = lineOf(value_);
    show();
}

void ProseText::setValue(const QString& value) {
    if (value == value_) return;
    value_ = value;
    toggledAt_ = -1;
    if (target_) {
        line_ = lineOf(value);
        show();
    }
    Q_EMIT changed();
}

ProseLine ProseText::lineOf(const QString& message) const {
    return {message.toStdString(), Wording::codeWords(*project_)};
}

void ProseText::show() {
    const QScopedValueRollback showing(isShowing_, true);
    ownWords_.clear();
    for (const ProseLine::Cell& cell : line_.cells())
        ownWords_ += cell.argument.is_null() ? cell.shown : QString(cell.shown.size(), ' ');
    showText(*document(), line_.shown());
    rehighlight();
}

int ProseText::commit(int cursor) {
    toggledAt_ = -1;
    value_ = qs(line_.message());
    show();
    Q_EMIT edited(QString(value_));
    return cursor;
}

void ProseText::noteEdit() {
    if (isShowing_) return;
    const QString before = line_.shown();
    const QString after = rawTextOf(*document());
    if (before == after) return;
    Splice splice = spliceBetween(before, after);
    // Tokens that begin alike can make a removal seem to lie later than it does.
    if (const int length = splice.end - splice.start;
        splice.inserted.isEmpty() && editedAt_ < splice.start && QString(before).remove(editedAt_, length) == after)
        splice = {editedAt_, editedAt_ + length, {}};
    // A letter that is typed before one like it seems to lie after that.
    if (toggledAt_ >= 0 && splice.start == splice.end &&
        QString(before).insert(toggledAt_, after.mid(toggledAt_, splice.inserted.size())) == after)
        splice = {toggledAt_, toggledAt_, after.mid(toggledAt_, splice.inserted.size())};
    const int end = line_.replace(splice.start, splice.end, splice.inserted);
    for (const ProseLine::Style style : {ProseLine::Bold, ProseLine::Italic})
        if (splice.start == toggledAt_ && (toggledStyles_ & style) != 0) line_.toggle(style, splice.start, end);
    commit(end);
}

int ProseText::insertMessage(int start, int end, const QString& message) {
    return commit(line_.replace(start, end, lineOf(message)));
}

int ProseText::insertWords(int start, int end, const QString& words) {
    return commit(line_.replace(start, end, words));
}

int ProseText::paste(int start, int end) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(messageType))
        return insertMessage(start, end, QString::fromUtf8(data->data(messageType)));
    return insertWords(start, end, QGuiApplication::clipboard()->text());
}

void ProseText::copy(int start, int end) const {
    if (start == end) return;
    auto data = std::make_unique<QMimeData>();
    data->setData(messageType, messageIn(start, end).toUtf8());
    data->setText(line_.part(start, end).shown());
    QGuiApplication::clipboard()->setMimeData(data.release());
}

void ProseText::emphasise(const QString& style, int start, int end) {
    const ProseLine::Style own = style == "b" ? ProseLine::Bold : ProseLine::Italic;
    QTextCursor word(document());
    word.setPosition(start);
    word.select(QTextCursor::WordUnderCursor);
    if (start == end && (start <= word.selectionStart() || start >= word.selectionEnd())) {
        toggledStyles_ = (start == toggledAt_ ? toggledStyles_ : 0U) ^ own;
        toggledAt_ = start;
        return;
    }
    line_.toggle(own, start == end ? word.selectionStart() : start, start == end ? word.selectionEnd() : end);
    commit(end);
}

QVariantList ProseText::tokenAt(int position) const {
    const auto [start, end] = line_.tokenAt(position);
    return start == end ? QVariantList() : QVariantList{start, end};
}

QVariantList ProseText::mistakeAt(int position) const {
    for (const auto& [start, length] : speller_->mistakesIn(ownWords_))
        if (position >= start && position <= start + length) return {start, start + length};
    return {};
}

void ProseText::highlightBlock(const QString& text) {
    const int offset = currentBlock().position();
    int start = -offset;
    for (const ProseLine::Cell& cell : line_.cells()) {
        QTextCharFormat look;
        if ((cell.styles & ProseLine::Bold) != 0) look.setFontWeight(QFont::Bold);
        if ((cell.styles & ProseLine::Italic) != 0) look.setFontItalic(true);
        if (!cell.argument.is_null()) {
            QColor wash = tokenColour_;
            wash.setAlphaF(0.15F);
            look.setForeground(tokenColour_);
            look.setBackground(wash);
        }
        if (!look.isEmpty()) setFormat(start, static_cast<int>(cell.shown.size()), look);
        start += static_cast<int>(cell.shown.size());
    }
    for (const auto& [first, length] : speller_->mistakesIn(ownWords_.mid(offset, text.size()))) {
        QTextCharFormat look = format(first);
        look.setFontUnderline(true);
        look.setForeground(mistakeColour_); // Qt Quick draws the line in the colour of the text
        setFormat(first, length, look);
    }
}

} // namespace befall
