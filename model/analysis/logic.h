#pragma once

#include "runtime/rules/event.h"

#include <functional>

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
/// Likewise, but false if it has no time to tell.
[[nodiscard]] bool canSurelyAllHold(const Schema& schema, Claims claims);

[[nodiscard]] Claims with(Claims claims, const std::vector<Code>& conditions);

/// Equal for expressions that are written alike.
[[nodiscard]] Hash identityOf(const Expr& expr);

/// With what must hold for the node to happen.
[[nodiscard]] Claims ownClaims(const Node& node, Claims claims = {});

/// In the order of reading, and once through each formula that is used. It keeps no depth on the stack.
void eachPart(std::vector<const Expr*> waiting, const Schema& schema, const std::function<void(const Expr&)>& visit);

/// Whether `expr` reads that variable, or that field of any entity, itself or through a formula.
[[nodiscard]] bool reads(const Schema& schema, const Expr& expr, const Variable& variable);

} // namespace befall
