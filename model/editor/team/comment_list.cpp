#include "model/editor/team/comment_list.h"

#include "model/edit/paths.h"
#include "model/editor/document/settings.h"
#include "model/editor/document/wording.h"

#include <QDateTime>

namespace befall {

void CommentList::refresh() {
    const Address wanted = addressFrom(address_);
    QList<CommentRow> rows;
    openCount_ = doneCount_ = 0;
    for (const Thread& thread : document().events().threads()) {
        if (!address_.isEmpty() && thread.card != wanted && thread.place != wanted) continue;
        ++(thread.isDone ? doneCount_ : openCount_);
        if (thread.isDone && !showsDone_) continue;
        const bool isGone = thread.card.file.empty();
        for (const Comment& comment : thread.comments)
            rows.append(
                {.key = qs(comment.file),
                 .author = comment.author.empty() ? tr("Somebody") : qs(comment.author),
                 .when = QLocale().toString(QDateTime::fromString(qs(comment.time), Qt::ISODate).toLocalTime().date(),
                                            QLocale::ShortFormat),
                 .text = qs(comment.text),
                 .place =
                     isGone ? tr("%1, which is gone").arg(qs(thread.about)) : Wording::place(document(), thread.card),
                 .address = isGone ? "" : addressText(document().isForTranslator() ? thread.place : thread.card),
                 .language = qs(thread.language),
                 .isReply = &comment != &thread.comments.front(),
                 .isLast = &comment == &thread.comments.back(),
                 .isDone = thread.isDone});
    }
    rows_.assign(rows);
    Q_EMIT changed();
}

std::optional<Thread> CommentList::threadOf(const QString& key) const {
    for (const Thread& thread : document().events().threads())
        if (std::ranges::count(thread.comments, key.toStdString(), &Comment::file) > 0) return thread;
    return std::nullopt;
}

Thread CommentList::newThread() const {
    const Address at = addressFrom(address_);
    if (language_.isEmpty()) return {pathOf(project(), at), "", false, {}};
    std::vector<SourceText> texts = sourceTextsOf(at.file, project().json(at.file));
    std::ranges::transform(compiled().names, std::back_inserter(texts), sourceTextOfName);
    const auto text = std::ranges::find(texts, at.pointer, &SourceText::pointer);
    return {text == texts.end() ? "" : text->key(), language_.toStdString(), false, {}};
}

void CommentList::add(const QString& text, const QString& key) {
    const Thread thread = threadOf(key).value_or(newThread());
    if (text.trimmed().isEmpty() || thread.about.empty()) return;
    document().apply(tr("Comment"), {}, [&](Document::Draft& draft) {
        addComment(draft.project, thread, Settings::author().toStdString(), text.trimmed().toStdString());
    });
}

void CommentList::setDone(const QString& key, bool isDone) {
    document().apply(tr("Mark a comment"), {}, [&](Document::Draft& draft) {
        setValue(draft.project, {key.toStdString(), "/done"}, isDone ? Json(true) : Json());
    });
}

void CommentList::remove(const QString& key) {
    const std::vector<Comment> comments = threadOf(key).value_or(Thread()).comments;
    document().apply(tr("Delete a comment"), {}, [&](Document::Draft& draft) {
        for (const Comment& comment : comments)
            if (qs(comment.file) == key || qs(comments.front().file) == key) draft.project.files.erase(comment.file);
    });
}

} // namespace befall
