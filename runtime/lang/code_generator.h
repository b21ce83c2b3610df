#pragma once

#include "runtime/lang/schema.h"

// Turns checked code into a Program.
namespace befall {

[[nodiscard]] Code compileValue(Expr expr, Origin origin, const Schema& schema);
/// Even of a constant.
[[nodiscard]] std::shared_ptr<const Program> programOf(const Expr& expr, const Schema& schema);
[[nodiscard]] Conditions compileConditions(std::span<const Code* const> conditions, const Schema& schema);
[[nodiscard]] Conditions compileConditions(std::span<const Code> conditions, const Schema& schema);
/// Null for an empty list.
[[nodiscard]] std::unique_ptr<const Program> compileEffects(std::span<const Effect> effects, const Schema& schema,
                                                            std::span<const Effect> before = {});

/// How many operations the expression has, with those of the formulas that it uses, as far as that is worth counting.
[[nodiscard]] Index sizeOfCode(const Expr& expr, const Schema& schema);

} // namespace befall
