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

    void assign(const QList<QVariantMap>& rows);
    /// For a long list: `describe` is asked only for the rows that come into sight.
    void assign(QStringList keys, std::function<QVariantMap(int)> describe);
    /// For rows that hold no state: delegates stay in their places and show other rows, which is much quicker.
    void refill(QStringList keys, std::function<QVariantMap(int)> describe);
    /// Asks `describe` again.
    void update();
    [[nodiscard]] int count() const { return static_cast<int>(keys_.size()); }
    Q_INVOKABLE [[nodiscard]] QVariantMap at(int row) const;
    Q_INVOKABLE [[nodiscard]] int indexOfKey(const QString& key) const { return static_cast<int>(keys_.indexOf(key)); }
    [[nodiscard]] const QStringList& keys() const { return keys_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int /*role*/) const override { return at(index.row()); }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

Q_SIGNALS:
    void countChanged();

private:
    QStringList keys_;
    std::function<QVariantMap(int)> describe_;
    mutable std::map<int, QVariantMap> shown_; ///< as last given out
};

} // namespace befall
