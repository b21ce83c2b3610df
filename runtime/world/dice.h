#pragma once

#include "runtime/base/hash.h"
#include "runtime/lang/value.h"

namespace befall {

/// How often each thing was rolled in one turn, for the world or for one entity.
class RollCounts {
public:
    [[nodiscard]] Index peek(Hash key, double turn) const;
    /// Gives the count, then adds `by` to it.
    Index bump(Hash key, double turn, Index by = 1);
    /// By key.
    [[nodiscard]] std::vector<std::pair<Hash, Index>> list(double turn) const;

private:
    struct Slot {
        Hash key = 0;
        Index count = 0; ///< 0 marks a free slot
    };
    [[nodiscard]] std::size_t find(Hash key) const;

    std::vector<Slot> slots_; ///< open addressing, so that a new turn frees nothing
    std::size_t used_ = 0;
    double turn_ = -1;
};

/// What all rolls of one turn have in common.
constexpr Hash diceOf(Hash seed, double turn) { return mix(mix(0, seed), static_cast<Hash>(turn)); }
constexpr Hash rollOf(Hash dice, Hash what, Hash entity, Index count) {
    return mix(mix(mix(dice, what), entity), count);
}

/// Perlin noise in 0..1.
[[nodiscard]] double noiseAt(Hash seed, double x, double y);

} // namespace befall
