#pragma once

#include "model/editor/document/row_types.h"

#include <QAbstractListModel>

namespace befall {

/// A list for QML whose rows are of one BEFALL_ROW type, in the role `row`. A row that keeps its key keeps its
/// delegate, and with it the focus and the scroll position.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Views own their rows")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    template <class Row> void assign(const QList<Row>& rows) {
        QStringList keys;
        for (const Row& row : rows) keys.append(row.key);
        assign(std::move(keys), [rows](int row) { return rows[row]; });
    }
    /// For a long list: `describe` is asked only for the rows that come into sight.
    template <class Describe> void assign(QStringList keys, Describe describe) {
        replace(std::move(keys),
                [describe = std::move(describe)](int row) { return QVariant::fromValue(describe(row)); });
    }
    /// For rows that hold no state: delegates stay in their places and show other rows, which is much quicker.
    template <class Describe> void refill(QStringList keys, Describe describe) {
        // With the same keys up to the shorter length, rows are added or removed only at the end.
        const qsizetype shared = std::min(keys_.size(), keys.size());
        keys_ = keys.first(shared) + keys_.sliced(shared);
        assign(std::move(keys), std::move(describe));
    }
    void clear() { replace({}, nullptr); }
    /// Asks `describe` again.
    void update();
    [[nodiscard]] int count() const { return static_cast<int>(keys_.size()); }
    /// Undefined where there is none.
    Q_INVOKABLE [[nodiscard]] QVariant at(int row) const;
    Q_INVOKABLE [[nodiscard]] int indexOfKey(const QString& key) const { return static_cast<int>(keys_.indexOf(key)); }
    [[nodiscard]] const QStringList& keys() const { return keys_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int /*role*/) const override { return at(index.row()); }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

Q_SIGNALS:
    void countChanged();

private:
    void replace(QStringList keys, std::function<QVariant(int)> describe);

    QStringList keys_;
    std::function<QVariant(int)> describe_;
    mutable std::map<int, QVariant> shown_; ///< as last given out
};

} // namespace befall
