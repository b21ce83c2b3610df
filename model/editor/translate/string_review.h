#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

struct WordingRow {
    BEFALL_ROW(WordingRow, wordingRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, origin) ///< when it was written, and by whom
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QVariantList, runs) ///< see diffRuns
};

/// A reviewer's verdict on the selected string, and its earlier wordings.
class StringReview : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    /// The newest first. They are looked up only when asked for.
    Q_PROPERTY(befall::Rows* wordings READ wordings CONSTANT)
    /// What the look-up has to say besides; empty before it is asked for.
    Q_PROPERTY(QString lookUpNews MEMBER news_ NOTIFY changed)
    /// The last reason that is not done with.
    Q_PROPERTY(QString whySentBack MEMBER why_ NOTIFY changed)

public:
    Q_INVOKABLE void approve();
    /// Makes it a draft. The reason becomes a comment, which is done once the string is approved.
    Q_INVOKABLE void sendBack(const QString& reason);
    Q_INVOKABLE void lookUpWordings();

    [[nodiscard]] Rows* wordings() { return &wordings_; }

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    [[nodiscard]] std::vector<Comment> openReviewsOf(const StringIndex::Item& item) const;
    void judge(const QString& label, const std::string& state, const std::function<void(Project&)>& alsoDo);

    QString shown_; ///< which string, in which language
    QString news_;
    QString why_;
    Rows wordings_{this};
    Worker worker_;
};

} // namespace befall
