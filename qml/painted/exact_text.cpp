#include "qml/painted/exact_text.h"

#include "qml/painted/splice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QTextBlockFormat>
#include <QTextCursor>

namespace befall {
namespace {

/// A document has only one sort of paragraph break.
QString withPlainBreaks(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
}

/// Where a position of `withPlainBreaks(text)` is in `text`.
qsizetype positionIn(const QString& text, qsizetype position) {
    for (qsizetype at = text.indexOf("\r\n"); at >= 0 && at < position; at = text.indexOf("\r\n", at + 2)) ++position;
    return position;
}

} // namespace

void ExactText::setTarget(QQuickTextDocument* target) {
    target_ = target;
    if (!target) return;
    target->textDocument()->setUndoRedoEnabled(false); // the project has the one history
    connect(target->textDocument(), &QTextDocument::contentsChanged, this, &ExactText::noteEdit);
    show();
    if (isRightToLeft_) showDirection();
}

void ExactText::setValue(const QString& value) {
    if (value == value_) return;
    value_ = value;
    show();
    Q_EMIT changed();
}

void ExactText::setRightToLeft(bool isRightToLeft) {
    if (isRightToLeft == isRightToLeft_) return;
    isRightToLeft_ = isRightToLeft;
    showDirection();
    Q_EMIT changed();
}

QString ExactText::shownText() const { return rawTextOf(*target_->textDocument()); }

void ExactText::replace(int start, int end, const QString& text) {
    applySplice(*target_->textDocument(), {start, end, text});
}

void ExactText::show() {
    if (!target_) return;
    const QScopedValueRollback showing(isShowing_, true);
    showText(*target_->textDocument(), withPlainBreaks(value_));
}

// A new paragraph takes the format of the one before it.
void ExactText::showDirection() {
    if (!target_) return;
    const QScopedValueRollback showing(isShowing_, true);
    QTextBlockFormat format;
    if (isRightToLeft_) {
        format.setLayoutDirection(Qt::RightToLeft);
        format.setAlignment(Qt::AlignRight | Qt::AlignAbsolute);
    }
    QTextCursor cursor(target_->textDocument());
    cursor.select(QTextCursor::Document);
    cursor.setBlockFormat(format);
}

void ExactText::noteEdit() {
    if (isShowing_) return;
    const Splice splice = spliceBetween(withPlainBreaks(value_), shownText());
    if (splice.start == splice.end && splice.inserted.isEmpty()) return;
    value_ =
        value_.left(positionIn(value_, splice.start)) + splice.inserted + value_.mid(positionIn(value_, splice.end));
    Q_EMIT edited(QString(value_));
}

void ExactText::copy(int start, int end) const {
    if (start < end) QGuiApplication::clipboard()->setText(shownText().mid(start, end - start));
}

} // namespace befall
