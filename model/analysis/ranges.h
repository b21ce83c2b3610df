#pragma once

#include "runtime/lang/schema.h"

#include <set>

namespace befall {

/// All that a number, a flag or an enum's value may be. It may hold more than can really come about, never less.
struct ValueRange {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();
    double low = -unbounded;
    double high = unbounded;
    std::set<double> only = {}; ///< if it is not empty, nothing else between the two

    [[nodiscard]] static ValueRange just(double value) { return {value, value, {value}}; }
    [[nodiscard]] static ValueRange ofTruth(bool mayBeFalse, bool mayBeTrue);
    [[nodiscard]] bool has(double value) const {
        return value >= low && value <= high && (only.empty() || only.contains(value));
    }
    [[nodiscard]] bool mayBeTrue() const { return low != 0 || high != 0; }
    [[nodiscard]] ValueRange joined(const ValueRange& other) const;
    bool operator==(const ValueRange&) const = default;
};

/// What can be said of expressions from the ranges of the world's variables, and from which cards can happen.
struct Ranges {
    const Schema& schema;
    std::vector<ValueRange> variables; ///< by slot
    std::vector<bool> canHappen;       ///< by place
    /// If set, it is given each slot that is read, and each place as a number after the slots.
    std::vector<Index>* factsRead = nullptr;

    [[nodiscard]] ValueRange of(const Expr& expr) const;

private:
    [[nodiscard]] ValueRange ofComparison(const Expr& expr) const;
    [[nodiscard]] ValueRange ofArithmetic(const Expr& expr) const;
};

} // namespace befall
