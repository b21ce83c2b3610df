#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/document/view.h"
#include "model/editor/translate/string_index.h"

namespace befall {

/// The strings of one language under their events, and the languages themselves.
class StringList : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    /// all, toDo, outdated or checks. A row stays while it is worked on, until this or the filter is set again.
    Q_PROPERTY(QString show READ show WRITE setShow NOTIFY changed)
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    /// sourceName, name, percent, total, toDo, outdated, checks, languages
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)

public:
    using View::View;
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
    [[nodiscard]] QString filter() const { return filter_; }
    void setFilter(const QString& filter);
    [[nodiscard]] QString show() const { return show_; }
    void setShow(const QString& show);
    [[nodiscard]] Rows* rows() { return &rows_; }
    [[nodiscard]] QVariant facts() const { return facts_; }

    [[nodiscard]] const StringIndex& index() const { return index_; }
    [[nodiscard]] const StringIndex::Item* current() const { return index_.find(document().focus().text); }
    /// Empty if the project has no other language.
    [[nodiscard]] const std::string& localePath() const { return path_; }
    /// What is wrong with a string's translation, as far as it has been compiled.
    [[nodiscard]] std::vector<const Finding*> findingsOf(const SourceText& source) const;

Q_SIGNALS:
    void changed();
    /// `row` is -1 if the selected string is not listed.
    void moved(int row);

protected:
    void refresh() override;

private:
    void chooseLocale();
    void list();
    void reveal(const QString& address);
    [[nodiscard]] bool fits(const StringIndex::Item& item, const File& locale, const QStringList& words) const;
    [[nodiscard]] QVariantMap rowOf(const StringIndex::Item& item) const;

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
    QVariantMap facts_ = {{"sourceName", ""}, {"name", ""},    {"percent", 0}, {"total", 0},
                          {"toDo", 0},        {"outdated", 0}, {"checks", 0},  {"languages", QVariantList()}};
    Rows rows_{this};
};

} // namespace befall
