#pragma once

#include "model/forecast/why.h"

namespace befall {

/// Reads the steps of an explanation off a world, with a node's roles and locals.
struct StepReader {
    Evaluator& onlooker;
    const Frame& frame;

    /// Nothing if it faults or passes a limit.
    [[nodiscard]] std::optional<Value> valueOf(const Code& code) const;
    /// With the values that the condition reads.
    [[nodiscard]] Explanation::Step stepOf(Gate gate, const Code& condition, std::span<const Local> locals) const;
    void addModifiers(Explanation::Step& step, const Code* amount) const;

private:
    void read(const Syntax& syntax, const std::string& source, std::span<const Local> locals,
              Explanation::Step& step) const;
};

} // namespace befall
