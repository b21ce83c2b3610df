#pragma once

#include "model/editor/document/rows.h"
#include "model/editor/forms/field.h"

namespace befall {

/// Source texts beside their translations into one language, in story order.
class TranslationTable : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(bool onlyToDo READ onlyToDo WRITE setOnlyToDo NOTIFY changed)
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)
    /// sourceName, name, percent, total, toDo, languages
    Q_PROPERTY(QVariant facts READ facts NOTIFY changed)

public:
    using View::View;
    void componentComplete() override;

    /// Gives why it cannot be done, or nothing.
    Q_INVOKABLE QString addLanguage(const QString& tag);

    [[nodiscard]] QString language() const { return language_; }
    void setLanguage(const QString& language);
    [[nodiscard]] QString filter() const { return filter_; }
    void setFilter(const QString& filter);
    [[nodiscard]] bool onlyToDo() const { return onlyToDo_; }
    void setOnlyToDo(bool only);
    [[nodiscard]] Rows* rows() { return &rows_; }
    [[nodiscard]] QVariant facts() const { return facts_; }

Q_SIGNALS:
    void changed();
    void rowWanted(int row);

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantMap rowOf(const std::string& file, const SourceText& source, const Locale* locale) const;
    void reveal(const QString& address);

    QString language_;
    QString filter_;
    bool onlyToDo_ = false;
    QSet<QString> shown_; ///< a row stays while the filters do, or it would vanish under the user's typing
    Rows rows_{this};
    QVariantMap facts_;
};

/// A translation's `text`, which notes what it translates.
class TranslationField : public befall::Field {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER source_ NOTIFY sourceChanged)

public:
    using Field::Field;
    /// Says that an outdated translation is still right.
    Q_INVOKABLE void confirm() { store(json(), false); }

Q_SIGNALS:
    void sourceChanged();

protected:
    void write(Document::Draft& draft, Json value) override;

private:
    QString source_;
};

} // namespace befall
