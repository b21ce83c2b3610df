#include "runtime/preview/range.h"

namespace befall {

Range calculate(Op op, Range a, Range b) {
    const auto result = calculation(op).result;
    if (a.isExact() && b.isExact()) {
        const Value exact = result(a.low, b.low);
        return Range(std::abs(exact) <= limits::number ? exact : 0);
    }
    const bool mayDivideByZero = (op == Op::Divide || op == Op::Remainder) && b.low <= 0 && b.high >= 0;
    if (mayDivideByZero) return Range::unknown();
    if (op == Op::Remainder) return b.with(Range(0));
    // All others rise or fall steadily on each side of 0, so the ends and 0 are enough to try.
    Range all(limits::number, -limits::number);
    for (const Value left : {a.low, std::clamp(0.0, a.low, a.high), a.high}) {
        for (const Value right : {b.low, b.high}) {
            const Value one = result(left, right);
            if (std::abs(one) > limits::number) return Range::unknown();
            all = all.with(Range(std::isnan(one) ? 0 : one));
        }
    }
    return all;
}

} // namespace befall
