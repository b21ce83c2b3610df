#pragma once

#include "runtime/base/hash.h"
#include "runtime/lang/value.h"

namespace befall {

/// How often each thing was rolled in one turn, for the world or for one entity.
class RollCounts {
public:
    [[nodiscard]] Index peek(Hash key, double turn) const;
    /// Gives the count, then adds `by` to it.
    Index bump(Hash key, double turn, Index by = 1) {
        if (turn == turn_ && room_ > 0) {
            if (Slot& slot = slots_[key & mask_]; slot.stamp != stamp_) {
                --room_;
                slot = {key, by, stamp_};
                return 0;
            }
        }
        return bumpSlowly(key, turn, by);
    }
    /// By key.
    [[nodiscard]] std::vector<std::pair<Hash, Index>> list(double turn) const;
    /// To twice the size, or to `least`, a power of two.
    void grow(std::size_t least);

private:
    struct Slot {
        Hash key = 0;
        Index count = 0;
        Index stamp = 0; ///< the slot is free unless this is the turn's
    };
    [[nodiscard]] std::size_t find(Hash key) const;
    Index bumpSlowly(Hash key, double turn, Index by);

    std::vector<Slot> slots_; ///< open addressing, so that a new turn neither frees nor clears anything
    Index mask_ = 0;
    Index room_ = 0; ///< for more keys, before it is half full
    double turn_ = -1;
    Index stamp_ = 1;
};

/// What all rolls of one turn have in common.
constexpr Hash diceOf(Hash seed, double turn) { return mix(mix(0, seed), static_cast<Hash>(turn)); }
constexpr Hash rollOf(Hash dice, Hash what, Hash entity, Index count) {
    return mix(mix(mix(dice, what), entity), count);
}

/// Perlin noise in 0..1.
[[nodiscard]] double noiseAt(Hash seed, double x, double y);

} // namespace befall
