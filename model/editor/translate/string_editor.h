#pragma once

#include "model/editor/translate/string_view.h"
#include "model/text/forms.h"

namespace befall {

/// The box for one plural form or case.
struct FormBoxRow {
    BEFALL_ROW(FormBoxRow, formBoxRow)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, numbers)
    BEFALL_PROPERTY(QVariantMap, samples) ///< by argument
    BEFALL_PROPERTY(QString, source)
    BEFALL_PROPERTY(QString, text)
};

struct StringProblem {
    BEFALL_ROW(StringProblem, stringProblem)
    BEFALL_PROPERTY(QString, message)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, code)
    BEFALL_PROPERTY(QString, reason) ///< if it is dismissed
};

struct StringFacts {
    BEFALL_ROW(StringFacts, stringFacts)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, source)
    BEFALL_PROPERTY(QString, wholeSource)
    BEFALL_PROPERTY(bool, isMessage)
    BEFALL_PROPERTY(QVariantList, diff)
    BEFALL_PROPERTY(QString, state)
    BEFALL_LIST(befall::FormBoxRow, boxes)
    BEFALL_PROPERTY(bool, isWhole)
    BEFALL_PROPERTY(bool, canSplit)
    BEFALL_PROPERTY(QVariantList, splits)
    BEFALL_LIST(befall::StringProblem, problems)
    BEFALL_PROPERTY(QString, note)
    BEFALL_LIST(befall::ChangeSide, alternatives)
    BEFALL_PROPERTY(int, length)
    BEFALL_PROPERTY(int, limit)
    BEFALL_PROPERTY(bool, isRightToLeft)
};

/// Edits the selected string's translation, in a box for each plural form and case.
class StringEditor : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::StringFacts facts MEMBER facts_ NOTIFY changed)

public:
    Q_INVOKABLE void type(int box, const QString& text);
    /// translated or draft; the translation then counts as made for today's source.
    Q_INVOKABLE void mark(const QString& state);
    /// Replaces it by a whole message, such as the source or a similar translation.
    Q_INVOKABLE void take(const QString& message);
    Q_INVOKABLE void setNote(const QString& note);
    /// One of the texts that lost a conflict. It changes places with the translation.
    Q_INVOKABLE void useAlternative(const QString& text);
    Q_INVOKABLE void dismissAlternative(const QString& text);
    /// Of a check that was dismissed.
    Q_INVOKABLE void bringBack(const QString& code);
    Q_INVOKABLE void showWhole(bool whole);
    /// One of `splits`: gives the translation a box for each case of an argument.
    Q_INVOKABLE void splitBy(const QString& argument);

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    void takeApart(const StringIndex::Item& item, const std::string& text);
    void edit(const QString& label, const QString& mergeKey,
              const std::function<Json(Json entry, const SourceText& source)>& change);
    [[nodiscard]] QList<StringProblem> problemsOf(const SourceText& source, const File& locale) const;
    [[nodiscard]] QList<FormBoxRow> boxes(const SourceText& source) const;
    [[nodiscard]] std::vector<Selector> possibleSplits(const StringIndex::Item& item) const;

    // Kept while they stand for the translation, so that an empty box or a half-typed argument stays as it is.
    std::vector<Selector> selectors_;
    std::vector<Form> forms_;
    std::optional<std::string> joined_;
    QString shown_; ///< which string, in which language
    bool isWhole_ = false;
    bool canSplit_ = false;
    int visits_ = 0;
    StringFacts facts_;
};

} // namespace befall
