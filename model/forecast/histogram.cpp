#include "model/forecast/histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace befall {
namespace {

std::int64_t floorOf(double number) {
    const auto whole = static_cast<std::int64_t>(number);
    return whole - (static_cast<double>(whole) > number ? 1 : 0);
}

bool isWhole(Value value) { return static_cast<Value>(static_cast<std::int64_t>(value)) == value; }

} // namespace

void Histogram::cover() {
    constexpr int mostBits = 60;
    const double largest = std::max(std::abs(lowest.value), std::abs(highest.value));
    int width = largest == 0 ? width_ : std::max(width_, std::ilogb(largest) - mostBits);
    const auto binOf = [&](Value value) { return floorOf(std::ldexp(value, -width)); };
    while (binOf(highest.value) - binOf(lowest.value) >= mostBins_) ++width;
    const std::int64_t first = binOf(lowest.value);
    const auto count = static_cast<std::size_t>(binOf(highest.value) - first + 1);
    if (width == width_ && first == firstBin_ && count == bins_.size()) return;
    const std::vector<Index> before = std::exchange(bins_, std::vector<Index>(count));
    const std::int64_t firstBefore = std::exchange(firstBin_, first);
    const int widthBefore = std::exchange(width_, width);
    scale_ = std::ldexp(1.0, -width);
    pour(before, firstBefore, widthBefore);
}

void Histogram::pour(std::span<const Index> bins, std::int64_t firstBin, int width) {
    constexpr int allBits = 63;
    const int shift = std::min(width_ - width, allBits);
    for (const Index count : bins) bins_[static_cast<std::size_t>((firstBin++ >> shift) - firstBin_)] += count;
}

double Histogram::add(std::span<const Value> values, Index firstRun) {
    Value low = values[0];
    Value high = low;
    double sum = 0;
    std::size_t next = 0;
    // Whole numbers add up to the same in any order, so no step need wait for the one before.
    for (; finest_ == 0 && next + 4 <= values.size(); next += 4) {
        const auto four = values.subspan(next, 4);
        // NOLINTBEGIN(modernize-min-max-use-initializer-list)
        low = std::min(low, std::min(std::min(four[0], four[1]), std::min(four[2], four[3])));
        high = std::max(high, std::max(std::max(four[0], four[1]), std::max(four[2], four[3])));
        // NOLINTEND(modernize-min-max-use-initializer-list)
        sum += (four[0] + four[1]) + (four[2] + four[3]);
    }
    for (const Value value : values.subspan(next)) {
        low = std::min(low, value);
        high = std::max(high, value);
        sum += value;
    }
    areWhole_ = areWhole_ && (finest_ == 0 || (low == high ? isWhole(low) : std::ranges::all_of(values, isWhole)));
    const bool isEmpty = bins_.empty();
    const auto extreme = [&](Value value) {
        return Extreme{value, firstRun + static_cast<Index>(std::ranges::find(values, value) - values.begin())};
    };
    if (isEmpty || low < lowest.value || high > highest.value) {
        if (isEmpty || low < lowest.value) lowest = extreme(low);
        if (isEmpty || high > highest.value) highest = extreme(high);
        cover();
    }
    Index* const bins = bins_.data();
    const std::int64_t first = firstBin_;
    const double scale = scale_;
    if (low == high)
        bins[floorOf(low * scale) - first] += sizeOf(values);
    else if (low >= 0)
        for (const Value value : values) ++bins[static_cast<std::int64_t>(value * scale) - first];
    else
        for (const Value value : values) ++bins[floorOf(value * scale) - first];
    return sum;
}

void Histogram::add(Value value, Index count, Index run) {
    areWhole_ = areWhole_ && isWhole(value);
    if (const bool isEmpty = bins_.empty(); isEmpty || value < lowest.value || value > highest.value) {
        if (isEmpty || value < lowest.value) lowest = {value, run};
        if (isEmpty || value > highest.value) highest = {value, run};
        cover();
    }
    bins_[static_cast<std::size_t>(floorOf(value * scale_) - firstBin_)] += count;
}

void Histogram::add(const Histogram& other) {
    if (other.bins_.empty()) return;
    areWhole_ = areWhole_ && other.areWhole_;
    if (bins_.empty() || std::pair(other.lowest.value, other.lowest.run) < std::pair(lowest.value, lowest.run))
        lowest = other.lowest;
    if (bins_.empty() || std::pair(-other.highest.value, other.highest.run) < std::pair(-highest.value, highest.run))
        highest = other.highest;
    cover();
    pour(other.bins_, other.firstBin_, other.width_);
}

Value Histogram::percentile(double percent) const {
    if (bins_.empty()) return 0;
    const Index count = std::accumulate(bins_.begin(), bins_.end(), Index{0});
    auto rank = static_cast<std::int64_t>(std::max(1.0, std::ceil(percent * count / 100)));
    std::size_t bin = 0;
    while (bin + 1 < bins_.size() && (rank -= bins_[bin]) > 0) ++bin;
    const double start = std::ldexp(static_cast<double>(firstBin_ + static_cast<std::int64_t>(bin)), width_);
    // Many runs often rest on a bound, such as no food at all, and then that is the value to show.
    if (bin == 0 || bin + 1 == bins_.size()) return bin == 0 ? lowest.value : highest.value;
    return areWhole_ && width_ <= 0 ? start : start + std::ldexp(0.5, width_);
}

} // namespace befall
