#include "model/analysis/ranges.h"

#include "runtime/lang/assembler.h"

namespace befall {
namespace {

ValueRange equality(const ValueRange& a, const ValueRange& b) {
    const bool mayBeEqual = a.low <= b.high && b.low <= a.high &&
                            (a.only.empty() || std::ranges::any_of(a.only, [&](double one) { return b.has(one); })) &&
                            (b.only.empty() || std::ranges::any_of(b.only, [&](double one) { return a.has(one); }));
    return ValueRange::ofTruth(a.low != b.high || a.high != b.low, mayBeEqual);
}

ValueRange negation(const ValueRange& truth) { return ValueRange::ofTruth(truth.mayBeTrue(), truth.has(0)); }

} // namespace

ValueRange ValueRange::ofTruth(bool mayBeFalse, bool mayBeTrue) {
    return mayBeFalse && mayBeTrue ? ValueRange{0, 1, {0, 1}} : just(mayBeTrue ? 1 : 0);
}

ValueRange ValueRange::joined(const ValueRange& other) const {
    constexpr std::size_t mostListed = 64;
    ValueRange both{std::min(low, other.low), std::max(high, other.high), only};
    both.only.insert(other.only.begin(), other.only.end());
    if (only.empty() || other.only.empty() || both.only.size() > mostListed) both.only.clear();
    return both;
}

ValueRange Ranges::ofComparison(const Expr& expr) const {
    const ValueRange a = of(expr.args[0]);
    const ValueRange b = of(expr.args[1]);
    switch (expr.op) {
    case Op::Equal: return equality(a, b);
    case Op::NotEqual: return negation(equality(a, b));
    case Op::Less: return ValueRange::ofTruth(a.high >= b.low, a.low < b.high);
    case Op::LessOrEqual: return ValueRange::ofTruth(a.high > b.low, a.low <= b.high);
    case Op::Greater: return ValueRange::ofTruth(a.low <= b.high, a.high > b.low);
    default: return ValueRange::ofTruth(a.low < b.high, a.high >= b.low);
    }
}

// Each of these is highest and lowest at the corners.
ValueRange Ranges::ofArithmetic(const Expr& expr) const {
    ValueRange result = of(expr.args[0]);
    for (const Expr& operand : std::span(expr.args).subspan(1)) {
        const ValueRange other = of(operand);
        std::vector<double> corners;
        for (const double a : {result.low, result.high})
            for (const double b : {other.low, other.high}) corners.push_back(calculation(expr.op).result(a, b));
        // A result beyond the limit is a fault, which gives 0.
        if (!std::ranges::all_of(corners, [](double one) { return std::abs(one) <= limits::number; })) return {};
        result = {std::ranges::min(corners), std::ranges::max(corners)};
    }
    return result.low == result.high ? ValueRange::just(result.low) : result;
}

ValueRange Ranges::of(const Expr& expr) const {
    const auto any = [&](auto test) {
        return std::ranges::any_of(expr.args, [&](const Expr& arg) { return test(of(arg)); });
    };
    const auto mayBeFalse = [](const ValueRange& truth) { return truth.has(0); };
    const auto mayBeTrue = [](const ValueRange& truth) { return truth.mayBeTrue(); };
    if (!expr.type.isNumeric() && !expr.type.is(Type::Base::Bool) && !expr.type.is(Type::Base::Enum)) return {};
    if (expr.op >= Op::Equal && expr.op <= Op::GreaterOrEqual) return ofComparison(expr);
    if (factsRead && (expr.op == Op::Variable || expr.op == Op::Times))
        factsRead->push_back(expr.index + (expr.op == Op::Times ? sizeOf(variables) : 0));
    switch (expr.op) {
    case Op::Constant: return ValueRange::just(expr.value);
    case Op::Variable: return variables[expr.index];
    case Op::Times: return canHappen[expr.index] ? ValueRange{0, limits::number} : ValueRange::just(0);
    case Op::Not: return negation(of(expr.args[0]));
    case Op::And: return ValueRange::ofTruth(any(mayBeFalse), !any(std::not_fn(mayBeTrue)));
    case Op::Or: return ValueRange::ofTruth(!any(std::not_fn(mayBeFalse)), any(mayBeTrue));
    case Op::If: return of(expr.args[1]).joined(of(expr.args[2]));
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Min:
    case Op::Max: return ofArithmetic(expr);
    case Op::OneOf:
        return ValueRange::ofTruth(true, std::ranges::any_of(std::span(expr.args).subspan(1), [&](const Expr& value) {
                                       return equality(of(expr.args[0]), of(value)).mayBeTrue();
                                   }));
    case Op::Call:
        // Its parameters are locals, which may be anything. Following large ones could take any time and depth.
        if (const Formula& formula = schema.formulas[expr.index];
            formula.value && !formula.external && formula.size <= Assembler::mostInlined)
            return of(formula.value->expr);
        [[fallthrough]];
    default: return expr.type.is(Type::Base::Bool) ? ValueRange::ofTruth(true, true) : ValueRange();
    }
}

} // namespace befall
