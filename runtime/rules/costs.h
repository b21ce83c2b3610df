#pragma once

#include "runtime/lang/code_reader.h"
#include "runtime/rules/event.h"

// A cost becomes a requirement and an effect, so that all that plays or explains those knows costs too.
namespace befall {

[[nodiscard]] inline Value leastAfterPaying(const Variable& payer) {
    return payer.min == -limits::number ? 0 : payer.min;
}

/// Adds the choice's costs and their requirements. Gives the arguments by which its texts show them.
std::vector<Checker::OwnArgument> readCosts(Fields& fields, Node& choice, CodeReader& code);

/// Adds the payments. What they take is kept in the slots from `firstSlot` on, and `shown` then reads it there.
/// Gives the first slot that is still free.
Index addPayments(Node& choice, Index firstSlot, std::vector<Checker::OwnArgument>& shown);

} // namespace befall
