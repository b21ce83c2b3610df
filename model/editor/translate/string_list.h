#pragma once

#include "model/editor/document/view.h"
#include "model/editor/translate/string_index.h"

namespace befall {

struct StringItem {
    BEFALL_ROW(StringItem, stringItem)
    BEFALL_PROPERTY(bool, isHeading)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(QString, part)
    BEFALL_PROPERTY(QString, source)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QString, state)
    BEFALL_PROPERTY(bool, isCurrent)
    BEFALL_PROPERTY(bool, hasComment)
};

struct LanguageFacts {
    BEFALL_ROW(LanguageFacts, languageFacts)
    BEFALL_PROPERTY(QString, sourceName)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(int, total)
    BEFALL_PROPERTY(int, checks)
    BEFALL_PROPERTY(int, percent)
    BEFALL_PROPERTY(int, toDo)
    BEFALL_PROPERTY(int, outdated)
    BEFALL_PROPERTY(int, unreviewed) ///< translated, and no more
    BEFALL_PROPERTY(int, percentReviewed)
    BEFALL_PROPERTY(QVariantList, languages)
};

/// The strings of one language under their events, and the languages themselves.
class StringList : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString filter MEMBER filter_ WRITE setFilter NOTIFY changed)
    /// all, toDo, outdated, checks or unreviewed. A row stays while it is worked on, until this or the filter is set
    /// again.
    Q_PROPERTY(QString show MEMBER show_ WRITE setShow NOTIFY changed)
    Q_PROPERTY(befall::LanguageFacts facts MEMBER facts_ NOTIFY changed)

public:
    void componentComplete() override;

    Q_INVOKABLE void select(const QString& address);
    Q_INVOKABLE void step(int by);
    /// Gives why it cannot be done, or nothing.
    Q_INVOKABLE QString addLanguage(const QString& tag);
    Q_INVOKABLE void removeLanguage();
    /// Removes the translations of texts that are gone, and gives how many there were; -1 if a file cannot be read.
    Q_INVOKABLE int purge();

    [[nodiscard]] QString language() const { return qs(tag_); }
    void setLanguage(const QString& tag);
    void setFilter(const QString& filter);
    void setShow(const QString& show);

    [[nodiscard]] const StringIndex& index() const { return index_; }
    [[nodiscard]] const StringIndex::Item* current() const { return index_.find(document().focus().text); }
    /// Empty if the project has no other language.
    [[nodiscard]] const std::string& localePath() const { return path_; }
    /// What is wrong with a string's translation, as far as it has been compiled.
    [[nodiscard]] std::vector<const Finding*> findingsOf(const SourceText& source) const;

Q_SIGNALS:
    /// `row` is -1 if the selected string is not listed.
    void moved(int row);

protected:
    void refresh() override;

private:
    void chooseLocale();
    void list();
    void reveal(const QString& address);
    void revealNear(Address field);
    [[nodiscard]] bool fits(const StringIndex::Item& item, const File& locale,
                            const std::vector<std::string>& words) const;
    [[nodiscard]] StringItem rowOf(const StringIndex::Item& item) const;

    StringIndex index_;
    std::string tag_;
    std::string path_;
    QString filter_;
    QString show_ = "all";
    bool isStale_ = true;
    std::shared_ptr<const File> searched_; ///< the locale whose translations the items hold
    int searchedMark_ = 0;
    std::shared_ptr<const Compiled> checked_;
    std::multimap<std::string, const Finding*> findings_; ///< by key; they lie in `checked_`
    LanguageFacts facts_;
};

} // namespace befall
