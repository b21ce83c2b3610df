#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

struct SimilarRow {
    BEFALL_ROW(SimilarRow, similarRow)
    BEFALL_PROPERTY(int, likeness) ///< in percent
    BEFALL_PROPERTY(QString, source)
    BEFALL_PROPERTY(QString, gist)
    BEFALL_PROPERTY(QString, text)
};

struct ContextFacts {
    BEFALL_ROW(ContextFacts, contextFacts)
    BEFALL_PROPERTY(QString, place)
    BEFALL_LIST(befall::Chip, chips)
    BEFALL_PROPERTY(QString, note)
    BEFALL_PROPERTY(QString, reference)
    BEFALL_LIST(befall::Chip, terms)
    BEFALL_LIST(befall::SimilarRow, similar)
};

/// What helps to translate the selected string.
class StringContext : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::ContextFacts facts MEMBER facts_ NOTIFY changed)
    /// The language to show beside the source; empty for none.
    Q_PROPERTY(QString reference MEMBER reference_ WRITE setReference NOTIFY referenceChanged)

public:
    /// In the glossary; an empty translation removes it.
    Q_INVOKABLE void setTerm(const QString& term, const QString& translation);
    /// As options.
    Q_INVOKABLE [[nodiscard]] QVariantList glossary() const;

    void setReference(const QString& tag);

Q_SIGNALS:
    void referenceChanged();

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    [[nodiscard]] QList<Chip> chipsOf(const Address& owner, bool withEffects) const;
    [[nodiscard]] QList<SimilarRow> similarTo(const StringIndex::Item& item, const File& locale) const;

    QString reference_;
    QString comparedFor_;
    QList<SimilarRow> similar_;
    ContextFacts facts_;
};

} // namespace befall
