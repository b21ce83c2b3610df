#pragma once

#include "model/editor/translate/string_view.h"

namespace befall {

/// An argument of a text, or a role whose fields it shows, with the value that is tried.
struct SampleRow {
    BEFALL_ROW(SampleRow, sampleRow)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(QString, value)
    BEFALL_PROPERTY(QVariantList, options)
};

struct CardFacts {
    BEFALL_ROW(CardFacts, cardFacts)
    BEFALL_PROPERTY(bool, isShown)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QUrl, picture)
    BEFALL_LIST(befall::ChoiceRow, choices)
    BEFALL_LIST(befall::SampleRow, arguments)
};

/// The card that holds the selected string, put into words by the runtime.
class StringCard : public befall::StringView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::CardFacts facts MEMBER facts_ NOTIFY changed)

public:
    /// By argument, as a user would type them.
    Q_INVOKABLE void setSamples(const QVariantMap& samples);

protected:
    bool describe(const StringIndex::Item& item, const File& locale) override;

private:
    /// Of several wordings it takes the one that is being translated, else the first.
    [[nodiscard]] Speech sampleOf(const Passages& passages);
    [[nodiscard]] QString wordsOf(const Passages& passages);
    [[nodiscard]] QString say(const Passages& passages) { return withoutMarkup(wordsOf(passages)); }
    [[nodiscard]] Value sampleOf(const Text::Argument& argument);
    /// The value that the sample character has, if the argument is a field of a role; else nothing.
    [[nodiscard]] QString fromCharacter(const Text::Argument& argument);
    [[nodiscard]] QString typedOf(const Type& type, Value value) const;

    QString shown_;
    std::size_t wording_ = 0;
    QVariantMap samples_;
    QList<SampleRow> arguments_; ///< the roles first
    QStringList roles_;
    StringPool strings_;
    CardFacts facts_;
};

} // namespace befall
