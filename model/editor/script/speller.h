#pragma once

#include "model/editor/document/document.h"

class Hunspell;

namespace befall {

/// Checks the spelling of the project's own language, or of a translation, by a Hunspell dictionary and a word list.
class Speller : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// How to get a dictionary; empty if there is one.
    Q_PROPERTY(QString advice MEMBER advice_ NOTIFY changed)
    /// The one for the language that is being translated into. Its word list is in that language's file.
    Q_PROPERTY(befall::Speller* ofTranslation READ ofTranslation CONSTANT)

public:
    explicit Speller(Document& document, Speller* ofSource = nullptr);
    ~Speller() override;
    static Speller* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Speller(singletonOf<Document>(*engine));
    }

    /// The start and the length of each word that is wrong.
    [[nodiscard]] std::vector<std::pair<int, int>> mistakesIn(const QString& text) const;
    /// Likewise, but only in the message's own words.
    [[nodiscard]] std::vector<std::pair<int, int>> mistakesInMessage(const QString& message) const;
    /// The start and the end of the wrong word there; empty if there is none.
    Q_INVOKABLE [[nodiscard]] QVariantList mistakeAt(const QString& message, int position) const;
    Q_INVOKABLE [[nodiscard]] QStringList suggestionsFor(const QString& word) const;
    Q_INVOKABLE void accept(const QString& word);
    [[nodiscard]] Speller* ofTranslation();

Q_SIGNALS:
    void changed();

private:
    void followProject();
    void load();
    [[nodiscard]] std::string encoded(const QString& word) const;

    Document& document_;
    bool isOfTranslation_;
    Speller* ofTranslation_ = nullptr;
    std::string language_;
    std::string wordFile_;
    QSet<QString> accepted_; ///< in folded case
    QString advice_;
    std::unique_ptr<Hunspell> dictionary_;
};

} // namespace befall
