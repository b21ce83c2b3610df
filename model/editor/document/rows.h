#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace befall {

/// A list for QML whose rows are maps with a "key". A row that keeps its key keeps its delegate,
/// and with it the focus and the scroll position.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views own their rows")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    void assign(QList<QVariantMap> rows);
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }
    Q_INVOKABLE [[nodiscard]] QVariantMap at(int row) const { return rows_.value(row); }
    Q_INVOKABLE [[nodiscard]] int indexOfKey(const QString& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int /*role*/) const override { return at(index.row()); }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

Q_SIGNALS:
    void countChanged();

private:
    QList<QVariantMap> rows_;
};

} // namespace befall
