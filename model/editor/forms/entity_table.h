#pragma once

#include "model/edit/entities.h"
#include "model/editor/document/view.h"

namespace befall {

struct EntityLine {
    BEFALL_ROW(EntityLine, entityLine)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, name)
};

struct EntityLines {
    BEFALL_ROW(EntityLines, entityLines)
    BEFALL_LIST(befall::EntityLine, all)
};

/// A scenario's entities of one kind, with a column for each field, or for each key of one field.
class EntityTable : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    /// Of the scenario.
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// A kind's id, or that and a field's with a dot between.
    Q_PROPERTY(QString sheet MEMBER sheet_ WRITE setSheet NOTIFY changed)
    Q_PROPERTY(QString filter MEMBER filter_ WRITE setFilter NOTIFY changed)
    Q_PROPERTY(QString sortedBy MEMBER sortedBy_ NOTIFY changed)
    Q_PROPERTY(bool isDescending MEMBER isDescending_ NOTIFY changed)
    /// Whether the first column is not the name.
    Q_PROPERTY(bool needsNames READ needsNames NOTIFY changed)
    Q_PROPERTY(QVariantList sheets MEMBER sheets_ NOTIFY sheetsChanged)
    Q_PROPERTY(QVariantList columns MEMBER columnOptions_ NOTIFY columnsChanged)
    Q_PROPERTY(befall::EntityLines lines MEMBER lines_ NOTIFY linesChanged)

public:
    void componentComplete() override;

    /// By a column's `pointer`; again, to turn the order round.
    Q_INVOKABLE void sortBy(const QString& pointer);
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate(const QString& entity);
    Q_INVOKABLE void remove(const QString& entity);
    /// These go by the clipboard, as a spreadsheet does.
    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();

    [[nodiscard]] QString address() const { return addressText({file_, ""}); }
    void setAddress(const QString& address) { setInput(file_, addressFrom(address).file); }
    void setSheet(const QString& sheet) { setInput(sheet_, sheet); }
    void setFilter(const QString& filter) { setInput(filter_, filter); }
    [[nodiscard]] bool needsNames() const { return columns_.empty() || columns_[0].pointer != "/name"; }

Q_SIGNALS:
    void sheetsChanged();
    void columnsChanged();
    void linesChanged();
    /// A field of this line is to take the keyboard. `column` is -1 if the table has none for it.
    void revealed(int line, int column);

protected:
    void refresh() override;

private:
    [[nodiscard]] const Json& entities() const { return listIn(project().json(file_), "entities"); }
    [[nodiscard]] const Kind* kind() const;
    [[nodiscard]] Json cellOf(const Json& entity, const EntityColumn& column) const;
    void arrange();
    void insert(Json entity);
    void reveal(const Address& field);

    std::string file_;
    QString sheet_;
    QString filter_;
    QString sortedBy_;
    bool isDescending_ = false;
    std::shared_ptr<const Schema> schema_; ///< which the columns point into
    std::vector<EntityColumn> columns_;
    /// The order is kept while this stays the same, so that no line moves from under the cursor.
    std::tuple<std::string, QString, QString, QString, bool, QStringList> arrangedFor_;
    std::vector<std::size_t> order_;
    QVariantList sheets_;
    QVariantList columnOptions_;
    EntityLines lines_;
};

} // namespace befall
