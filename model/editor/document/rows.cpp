#include "model/editor/document/rows.h"

namespace befall {

void Rows::assign(QList<QVariantMap> rows) {
    const int oldCount = count();
    const int newCount = static_cast<int>(rows.size());
    const auto sameKey = [&](int before, int after) { return rows_[before].value("key") == rows[after].value("key"); };
    int front = 0;
    while (front < std::min(oldCount, newCount) && sameKey(front, front)) ++front;
    int back = 0;
    while (back < std::min(oldCount, newCount) - front && sameKey(oldCount - 1 - back, newCount - 1 - back)) ++back;

    if (oldCount - back > front) {
        beginRemoveRows({}, front, oldCount - back - 1);
        rows_.remove(front, oldCount - back - front);
        endRemoveRows();
    }
    if (newCount - back > front) {
        beginInsertRows({}, front, newCount - back - 1);
        rows_ = rows_.first(front) + rows.sliced(front, newCount - back - front) + rows_.last(back);
        endInsertRows();
    }
    for (int row = 0; row < newCount; ++row) {
        if (rows_[row] == rows[row]) continue;
        rows_[row] = rows[row];
        Q_EMIT dataChanged(index(row), index(row));
    }
    if (oldCount != newCount) Q_EMIT countChanged();
}

int Rows::indexOfKey(const QString& key) const {
    for (int row = 0; row < count(); ++row)
        if (rows_[row].value("key") == key) return row;
    return -1;
}

} // namespace befall
