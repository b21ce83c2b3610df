#pragma once

#include "runtime/base/limits.h"
#include "runtime/lang/operations.h"

namespace befall {

/// What a value may be, where a roll has a say in it. Only a number's range tells anything.
struct Range {
    Value low = 0;
    Value high = 0;

    Range() = default;
    explicit Range(Value exactly) : low(exactly), high(exactly) {}
    Range(Value least, Value most) : low(least), high(most) {}

    [[nodiscard]] static Range unknown() { return {-limits::number, limits::number}; }
    [[nodiscard]] bool isExact() const { return low == high; }
    [[nodiscard]] bool isUnknown() const { return low <= -limits::number || high >= limits::number; }
    [[nodiscard]] Range with(Range other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    bool operator==(const Range&) const = default;
};

/// Holds every result of a calculation on values in these ranges, with the 0 that a fault gives.
[[nodiscard]] Range calculate(Op op, Range a, Range b);

} // namespace befall
