#pragma once

#include "model/editor/document/view.h"

namespace befall {

struct TokenCase {
    BEFALL_ROW(TokenCase, tokenCase)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(QString, text)
};

/// One argument of a message, as a value to pick and a row for each of its forms.
class TokenForm : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    /// Of the text that it stands in.
    Q_PROPERTY(QString address MEMBER address_ NOTIFY changed)
    Q_PROPERTY(QString message READ message WRITE setMessage NOTIFY changed)
    /// value, plural or select.
    Q_PROPERTY(QString sort READ sort NOTIFY changed)
    Q_PROPERTY(QString argument READ argument NOTIFY changed)

public:
    /// What a token of this sort, or `shared`, can show here, as options.
    Q_INVOKABLE [[nodiscard]] QVariantList argumentsFor(const QString& sort) const;
    /// Forms that the token has already keep their words.
    Q_INVOKABLE void choose(const QString& sort, const QString& argument);
    Q_INVOKABLE void setWords(int position, const QString& words);

    [[nodiscard]] QString message() const;
    void setMessage(const QString& message);
    [[nodiscard]] QString sort() const;
    [[nodiscard]] QString argument() const { return qs(stringIn(part_, "arg")); }

protected:
    void refresh() override {}

private:
    /// Of a `select` on it, each with its label.
    [[nodiscard]] std::vector<std::pair<std::string, QString>> casesOf(const QString& argument) const;
    [[nodiscard]] QString labelOf(const Json& selector) const;
    void showCases();

    QString address_;
    Json part_;
};

} // namespace befall
