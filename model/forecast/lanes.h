#pragma once

#include "runtime/lang/value.h"

#include <algorithm>
#include <array>
#include <memory>

namespace befall {

/// A run's number within its cohort.
using Lane = std::uint16_t;
inline constexpr Index laneCount = 1024;

/// One of something for each run of a cohort.
template <class Item> using Across = std::array<Item, laneCount>;
using Column = Across<Value>;

/// A column, or one value for all runs.
class Source {
public:
    Source(const Column& column) : values_(column.data()) {} // NOLINT(google-explicit-constructor)
    explicit Source(const Value* constant) : values_(constant), mask_(0) {}
    Value operator[](Lane lane) const { return values_[lane & mask_]; }

private:
    const Value* values_;
    std::size_t mask_ = ~std::size_t{0};
};

/// They are not cleared, which would cost more than using them for a few runs.
inline auto roomForColumns(std::size_t count) {
    return std::make_unique_for_overwrite<Column[]>(count); // NOLINT(modernize-avoid-c-arrays)
}

/// Some of a cohort's runs.
class Lanes {
public:
    Lanes() {} // NOLINT(modernize-use-equals-default): that would clear the list, which costs more than most uses
    Lanes(const Lanes& other) : count_(other.count_) { std::copy_n(other.begin(), count_, list_.begin()); }
    Lanes& operator=(const Lanes& other) {
        count_ = other.count_;
        if (this != &other) std::copy_n(other.begin(), count_, list_.begin());
        return *this;
    }
    ~Lanes() = default;

    [[nodiscard]] const Lane* begin() const { return list_.data(); }
    [[nodiscard]] const Lane* end() const { return list_.data() + count_; }
    [[nodiscard]] Index size() const { return count_; }
    /// There must be one.
    [[nodiscard]] Lane lowest() const { return std::ranges::min(*this); }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    void clear() { count_ = 0; }
    void add(Lane lane) { list_[count_++] = lane; }
    void add(const Lanes& others) {
        std::copy_n(others.begin(), others.count_, list_.begin() + count_);
        count_ += others.count_;
    }

    /// Gives those that it takes away. There is no branch on `keeps`, which is often as good as random.
    template <class Test> Lanes keepIf(Test keeps) {
        Lanes dropped;
        std::size_t kept = 0;
        const std::size_t count = count_;
        for (std::size_t i = 0; i < count; ++i) {
            const Lane lane = list_[i];
            list_[kept] = dropped.list_[i - kept] = lane;
            kept += keeps(lane) ? 1 : 0;
        }
        dropped.count_ = static_cast<Index>(count - kept);
        count_ = static_cast<Index>(kept);
        return dropped;
    }

private:
    Index count_ = 0;
    Across<Lane> list_;
};

} // namespace befall
