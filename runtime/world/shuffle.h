#pragma once

#include "runtime/base/hash.h"
#include "runtime/lang/value.h"

#include <algorithm>
#include <array>
#include <span>

// The order in which candidates are tried for a role: a Fisher-Yates shuffle of all the living of its kind.
namespace befall {

/// Where the item comes from that a shuffle of `size` items gives at this step.
inline Index shufflePick(Hash seed, Index step, Index size) {
    return step + static_cast<Index>(fractionOf(mix(seed, step)) * (size - step));
}

/// Gives all the items, and then 0. It copies a long list only if the search goes on for long.
class Shuffle {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the arrays are written before they are read
    Shuffle(std::span<const Index> items, Hash seed) : items_(items), seed_(seed) {
        if (items.size() > few_.size()) return;
        std::ranges::copy(items, few_.begin());
        copy_ = few_.data();
    }
    Shuffle(const Shuffle&) = delete;
    Shuffle& operator=(const Shuffle&) = delete;

    Index next() {
        if (taken_ == items_.size()) return 0;
        const Index pick = shufflePick(seed_, taken_, sizeOf(items_));
        if (!copy_) return nextOfMany(pick);
        const Index item = copy_[pick];
        copy_[pick] = copy_[taken_++];
        return item;
    }

private:
    // Until there is a copy, `few_` holds the swaps so far: a position, and then its item.
    [[nodiscard]] Index at(Index position) const {
        for (std::size_t i = taken_; i-- > 0;)
            if (few_[2 * i] == position) return few_[(2 * i) + 1];
        return items_[position];
    }
    Index nextOfMany(Index pick) {
        const Index item = at(pick);
        few_[(2 * std::size_t{taken_}) + 1] = at(taken_);
        few_[2 * std::size_t{taken_}] = pick;
        if (++taken_ < few_.size() / 2) return item;
        many_.assign(items_.begin(), items_.end());
        for (std::size_t i = 0; i < few_.size(); i += 2) many_[few_[i]] = few_[i + 1];
        copy_ = many_.data();
        return item;
    }

    std::span<const Index> items_;
    Hash seed_;
    Index taken_ = 0;
    Index* copy_ = nullptr;
    std::array<Index, 48> few_;
    std::vector<Index> many_;
};

/// Gives only some of the items, in the order that Shuffle gives them, and then 0. Both lists are sorted.
class PartialShuffle {
public:
    PartialShuffle(std::span<const Index> items, std::span<const Index> some, Hash seed)
        : size_(sizeOf(items)), seed_(seed), isFollowed_(some.size() > 1 ? items.size() : 0) {
        for (const Index item : some) {
            const auto position = static_cast<Index>(std::ranges::lower_bound(items, item) - items.begin());
            followed_.emplace_back(position, item);
            if (!isFollowed_.empty()) isFollowed_[position] = true;
        }
    }

    Index next() {
        auto found = followed_.begin();
        for (bool isFound = followed_.size() <= 1; !isFound; ++steps) {
            const Index pick = shufflePick(seed_, steps, size_);
            isFound = isFollowed_[pick];
            if (isFound) found = at(pick);
            isFollowed_[pick] = pick != steps && isFollowed_[steps];
            if (isFollowed_[pick]) at(steps)->first = pick;
        }
        if (found == followed_.end()) return 0;
        const Index item = found->second;
        followed_.erase(found);
        return item;
    }

    Index steps = 0;

private:
    using Followed = std::vector<std::pair<Index, Index>>; ///< position and item
    Followed::iterator at(Index position) {
        return std::ranges::find(followed_, position, &Followed::value_type::first);
    }

    Index size_;
    Hash seed_;
    std::vector<bool> isFollowed_;
    Followed followed_;
};

} // namespace befall
