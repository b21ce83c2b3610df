#pragma once

#include "runtime/base/hash.h"
#include "runtime/lang/value.h"

#include <array>
#include <bitset>
#include <map>

namespace befall {

/// How often each thing was rolled in one turn, for the world or for one entity. Most are rolled once, which takes a
/// bit.
class RollCounts {
public:
    static constexpr std::size_t bitCount = 256;
    /// The key that each bit stands for, in all of a world's counts; 0 until one is rolled.
    using Keys = std::array<Hash, bitCount>;

    [[nodiscard]] Index peek(const Keys& keys, Hash key, double turn) const;
    /// Gives the count, then adds `by` to it.
    Index bump(Keys& keys, Hash key, double turn, Index by = 1) {
        const std::size_t bit = key % bitCount;
        if (turn != turn_ || keys[bit] != key || once_[bit] || by != 1) return bumpSlowly(keys, key, turn, by);
        once_[bit] = true;
        return 0;
    }
    /// By key.
    [[nodiscard]] std::map<Hash, Index> list(const Keys& keys, double turn) const;

private:
    struct Slot {
        Hash key = 0;
        Index count = 0; ///< besides the bit; 0 if the slot is free
    };
    [[nodiscard]] std::size_t find(Hash key) const;
    Index bumpSlowly(Keys& keys, Hash key, double turn, Index by);

    double turn_ = -1;
    std::bitset<bitCount> once_;
    std::vector<Slot> slots_; ///< open addressing, at most half full
    Index used_ = 0;
};

/// What all rolls of one turn have in common.
constexpr Hash diceOf(Hash seed, double turn) { return mix(mix(0, seed), static_cast<Hash>(turn)); }
constexpr Hash rollOf(Hash dice, Hash what, Hash entity, Index count) {
    return mix(mix(mix(dice, what), entity), count);
}

/// Perlin noise in 0..1.
[[nodiscard]] double noiseAt(Hash seed, double x, double y);

} // namespace befall
