#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// That a condition holds, or that it does not.
struct Claim {
    const Expr* condition = nullptr;
    bool holds = true;
};
using Claims = std::vector<Claim>;

/// False only if no state at all makes every claim true. It knows comparisons, `and`, `or`, `not`, formulas and the
/// variables' bounds; whatever else it meets, or has no time for, counts as possible.
[[nodiscard]] bool canAllHold(const Schema& schema, Claims claims);

[[nodiscard]] Claims with(Claims claims, const std::vector<Code>& conditions);

/// The declaration of the variable or field that an expression reads; null if it is anything else.
[[nodiscard]] const Variable* variableOf(const Schema& schema, const Expr& expr);

/// Whether `expr` reads that variable, or that field of any entity, itself or through a formula.
[[nodiscard]] bool reads(const Schema& schema, const Expr& expr, const Variable& variable);

} // namespace befall
