#pragma once

#include "model/editor/translate/string_view.h"
#include "model/translate/forms.h"

namespace befall {

/// Edits the selected string's translation, in a box for each plural form and case. Its facts: key, source, diff,
/// state, boxes, isWhole, canSplit, splits, problems, note, length, limit, isRightToLeft.
class StringEditor : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT

public:
    using StringView::StringView;

    Q_INVOKABLE void type(int box, const QString& text);
    /// translated, draft or reviewed; the translation then counts as made for today's source.
    Q_INVOKABLE void mark(const QString& state);
    /// Replaces it by a whole message, such as the source or a similar translation.
    Q_INVOKABLE void take(const QString& message);
    Q_INVOKABLE void setNote(const QString& note);
    Q_INVOKABLE void showWhole(bool whole);
    /// One of `splits`: gives the translation a box for each case of an argument.
    Q_INVOKABLE void splitBy(const QString& argument);

protected:
    QVariantMap describe(const StringIndex::Item& item, const File& locale) override;

private:
    void takeApart(const SourceText& source, const std::string& text);
    void edit(const QString& label, const QString& mergeKey,
              const std::function<Json(Json entry, const SourceText& source)>& change);
    [[nodiscard]] QVariantList boxes() const;
    [[nodiscard]] std::vector<Selector> possibleSplits(const StringIndex::Item& item) const;

    // Kept while they stand for the translation, so that an empty box or a half-typed argument stays as it is.
    std::vector<Selector> selectors_;
    std::vector<Form> forms_;
    std::optional<std::string> joined_;
    QString shown_; ///< which string, in which language
    bool isWhole_ = false;
    bool canSplit_ = false;
    int visits_ = 0;
};

} // namespace befall
