#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

/// What helps to translate the selected string. Its facts: place, chips, note, reference, terms, similar.
class StringContext : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    /// The language to show beside the source; empty for none.
    Q_PROPERTY(QString reference READ reference WRITE setReference NOTIFY referenceChanged)

public:
    using StringView::StringView;

    /// In the glossary; an empty translation removes it.
    Q_INVOKABLE void setTerm(const QString& term, const QString& translation);
    /// As options.
    Q_INVOKABLE [[nodiscard]] QVariantList glossary() const;

    [[nodiscard]] QString reference() const { return reference_; }
    void setReference(const QString& tag);

Q_SIGNALS:
    void referenceChanged();

protected:
    QVariantMap describe(const StringIndex::Item& item, const File& locale) override;

private:
    [[nodiscard]] QVariantList chipsOf(const Address& owner, bool withEffects) const;
    [[nodiscard]] QVariantList similarTo(const StringIndex::Item& item, const File& locale) const;

    QString reference_;
    QString comparedFor_;
    QVariantList similar_;
};

} // namespace befall
