#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Tells how far a world is from meeting some conditions: 0 if they hold, and up to 1 for each that does not.
class Distance {
public:
    /// The conditions that read a local are left out, unless that is `lead`, which every entity of its kind may take.
    Distance(const Schema& schema, std::span<const Code* const> conditions, const Role* lead, Index frameSize);

    struct Miss {
        const Code* condition = nullptr;
        Json values; ///< of the world's variables that it reads
    };

    [[nodiscard]] double from(const World& world) const { return nearest(world).first; }
    /// The condition that is farthest from holding.
    [[nodiscard]] std::optional<Miss> missIn(const World& world) const;
    [[nodiscard]] bool isEmpty() const { return terms_.empty(); }

private:
    /// An And or an Or of its `parts`. Else `sides` has what should be true, and the two numbers if it compares them.
    struct Term {
        Op op = Op::Constant;
        std::vector<Term> parts = {};
        std::vector<Code> sides = {};
    };

    [[nodiscard]] Term termOf(const Expr& expr, bool holds) const;
    [[nodiscard]] static double gapOf(const Term& term, const World& world, const Frame& frame);
    /// With the frame of the entity that comes nearest.
    [[nodiscard]] std::pair<double, Frame> nearest(const World& world) const;

    const Schema& schema_;
    const Role* lead_;
    Index frameSize_;
    std::vector<std::pair<const Code*, Term>> terms_;
};

} // namespace befall
