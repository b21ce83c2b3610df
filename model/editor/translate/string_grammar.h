#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

struct GrammarRow {
    BEFALL_ROW(GrammarRow, grammarRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(bool, isTrait)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QVariantList, values) ///< of a trait, those that other terms have
};

/// The forms and traits of the selected term, and the completions that use them in a sentence.
class StringGrammar : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    Q_PROPERTY(bool isTerm MEMBER isTerm_ NOTIFY changed)

public:
    /// An empty text takes it away.
    Q_INVOKABLE void set(const QString& name, bool isTrait, const QString& text);
    /// Gives the term a row to fill in, and gives its key.
    Q_INVOKABLE QString add(const QString& name, bool isTrait);
    /// As options: those that the language has for other terms.
    Q_INVOKABLE [[nodiscard]] QVariantList unused(bool isTrait) const;
    /// After `{`, the arguments; after a whole argument, its forms.
    Q_INVOKABLE [[nodiscard]] QVariantList complete(const QString& text, int cursor) const;
    [[nodiscard]] Rows* rows() { return &rows_; }

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    std::set<std::tuple<std::string, bool, std::string>> added_; ///< by language and terms; they may still be empty
    std::string terms_;
    bool isTerm_ = false;
    Rows rows_{this};
};

} // namespace befall
