#pragma once

#include "model/editor/document/view.h"

namespace befall {

struct CommentRow {
    BEFALL_ROW(CommentRow, commentRow)
    BEFALL_PROPERTY(QString, key) ///< its file
    BEFALL_PROPERTY(QString, author)
    BEFALL_PROPERTY(QString, when)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QString, place)
    BEFALL_PROPERTY(QString, address) ///< of its card; empty if that is gone
    BEFALL_PROPERTY(QString, language)
    BEFALL_PROPERTY(bool, isReply)
    BEFALL_PROPERTY(bool, isLast) ///< of its thread
    BEFALL_PROPERTY(bool, isDone)
};

/// The comments on one card with its strings, on one string, or on everything.
class CommentList : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    /// Empty for everything.
    Q_PROPERTY(QString address MEMBER address_ NOTIFY asked)
    /// Set for a string.
    Q_PROPERTY(QString language MEMBER language_ NOTIFY asked)
    Q_PROPERTY(bool showsDone MEMBER showsDone_ NOTIFY asked)
    Q_PROPERTY(int openCount MEMBER openCount_ NOTIFY changed)
    Q_PROPERTY(int doneCount MEMBER doneCount_ NOTIFY changed)

public:
    CommentList() { connect(this, &CommentList::asked, this, &CommentList::update); }

    /// With the `key` of a comment, it replies to that. Otherwise it begins a thread on `address`.
    Q_INVOKABLE void add(const QString& text, const QString& key);
    Q_INVOKABLE void setDone(const QString& key, bool isDone);
    /// With its replies.
    Q_INVOKABLE void remove(const QString& key);

Q_SIGNALS:
    void asked();

protected:
    void refresh() override;

private:
    [[nodiscard]] std::optional<Thread> threadOf(const QString& key) const;
    [[nodiscard]] Thread newThread() const;

    QString address_;
    QString language_;
    bool showsDone_ = false;
    int openCount_ = 0;
    int doneCount_ = 0;
};

} // namespace befall
