#pragma once

#include "model/editor/document/document.h"

class Hunspell;

namespace befall {

/// Checks the spelling of the project's own language, by a Hunspell dictionary and the project's word list.
class Speller : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// How to get a dictionary; empty if there is one.
    Q_PROPERTY(QString advice MEMBER advice_ NOTIFY changed)

public:
    explicit Speller(Document& document);
    ~Speller() override;
    static Speller* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Speller(singletonOf<Document>(*engine));
    }

    /// The start and the length of each word that is wrong.
    [[nodiscard]] std::vector<std::pair<int, int>> mistakesIn(const QString& text) const;
    Q_INVOKABLE [[nodiscard]] QStringList suggestionsFor(const QString& word) const;
    Q_INVOKABLE void accept(const QString& word);

Q_SIGNALS:
    void changed();

private:
    void followProject();
    void load();
    [[nodiscard]] std::string encoded(const QString& word) const;

    Document& document_;
    std::string language_;
    QSet<QString> accepted_; ///< in folded case
    QString advice_;
    std::unique_ptr<Hunspell> dictionary_;
};

} // namespace befall
