#include "model/editor/document/rows.h"

#include "model/project/change.h"

namespace befall {

void Rows::replace(QStringList keys, std::function<QVariant(int)> describe) {
    const int oldCount = count();
    const int newCount = static_cast<int>(keys.size());
    const auto sameKey = [&](int before, int after) {
        return keys_.at(before).isSharedWith(keys.at(after)) || keys_.at(before) == keys.at(after);
    };
    int front = 0;
    while (front < std::min(oldCount, newCount) && sameKey(front, front)) ++front;
    int back = 0;
    while (back < std::min(oldCount, newCount) - front && sameKey(oldCount - 1 - back, newCount - 1 - back)) ++back;
    const int removed = oldCount - back - front;
    const int added = newCount - back - front;
    const auto shift = [&](int from, int by) {
        std::map<int, QVariant> moved;
        for (auto& [row, shown] : shown_)
            if (row < front || row >= from) moved.emplace(row < front ? row : row + by, std::move(shown));
        shown_ = std::move(moved);
    };

    if (removed > 0) {
        beginRemoveRows({}, front, front + removed - 1);
        keys_.remove(front, removed);
        shift(front + removed, -removed);
        describe_ = [&](int row) { return describe(row < front ? row : row + added); };
        endRemoveRows();
    }
    if (added > 0) beginInsertRows({}, front, front + added - 1);
    keys_ = std::move(keys);
    describe_ = std::move(describe);
    if (added > 0) {
        shift(front, added);
        endInsertRows();
    }
    update();
    if (oldCount != newCount) Q_EMIT countChanged();
}

void Rows::update() {
    // After much scrolling, most of those given out are long out of sight.
    constexpr std::size_t mostCompared = 120;
    if (shown_.size() > mostCompared && std::ssize(shown_) < count()) {
        shown_.clear();
        Q_EMIT dataChanged(index(0), index(count() - 1));
        return;
    }
    std::vector<int> changed;
    for (auto& [row, shown] : shown_)
        if (assignIfChanged(shown, describe_(row))) changed.push_back(row);
    for (const int row : changed) Q_EMIT dataChanged(index(row), index(row));
}

QVariant Rows::at(int row) const {
    if (row < 0 || row >= count()) return {};
    const auto found = shown_.find(row);
    return found != shown_.end() ? found->second : shown_[row] = describe_(row);
}

} // namespace befall
