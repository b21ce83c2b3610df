#pragma once

#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

namespace befall {

/// The one run in which two texts differ.
struct Splice {
    int start = 0;
    int end = 0; ///< in the text before
    QString inserted;
};

inline Splice spliceBetween(const QString& before, const QString& after) {
    const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto kept =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first -
        before.rbegin();
    return {static_cast<int>(start), static_cast<int>(before.size() - kept),
            after.mid(start, after.size() - kept - start)};
}

/// With every character as it is. The document's plain text would turn a no-break space into a space.
inline QString rawTextOf(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

inline void applySplice(QTextDocument& document, const Splice& splice) {
    QTextCursor cursor(&document);
    cursor.setPosition(splice.start);
    cursor.setPosition(splice.end, QTextCursor::KeepAnchor);
    cursor.insertText(splice.inserted);
}

/// Only what differs is replaced, so that after an undo the cursor is near its place.
inline void showText(QTextDocument& document, const QString& text) {
    applySplice(document, spliceBetween(rawTextOf(document), text));
}

} // namespace befall
