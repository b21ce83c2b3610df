#pragma once

#include "runtime/lang/code.h"

#include <algorithm>
#include <array>

namespace befall {

struct Function {
    std::string_view name;
    Op op;
    std::size_t fewest;
    std::size_t most;
    std::string_view usage;
};

inline constexpr std::array<Function, 15> functions = {{
    {"min", Op::Min, 2, noIndex, "min(a, b, …)"},
    {"max", Op::Max, 2, noIndex, "max(a, b, …)"},
    {"abs", Op::Abs, 1, 1, "abs(x)"},
    {"floor", Op::Floor, 1, 1, "floor(x)"},
    {"ceil", Op::Ceil, 1, 1, "ceil(x)"},
    {"round", Op::Round, 1, 1, "round(x)"},
    {"clamp", Op::Clamp, 3, 3, "clamp(x, low, high)"},
    {"sqrt", Op::Sqrt, 1, 1, "sqrt(x)"},
    {"random", Op::Random, 2, 2, "random(low, high)"},
    {"noise", Op::Noise, 2, 2, "noise(x, y)"},
    {"times", Op::Times, 1, 2, "times(path)"},
    {"turns_since", Op::TurnsSince, 1, 2, "turns_since(path)"},
    {"count", Op::Count, 1, 1, "count(c in kind where …)"},
    {"any", Op::Any, 1, 1, "any(c in kind where …)"},
    {"sum", Op::Sum, 1, 1, "sum(c.field for c in kind)"},
}};

inline const Function* findFunction(std::string_view name) {
    for (const Function& function : functions)
        if (function.name == name) return &function;
    return nullptr;
}

} // namespace befall
