#include "runtime/world/dice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace befall {

std::size_t RollCounts::find(Hash key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = (key / bitCount) & mask;
    while (slots_[at].count != 0 && slots_[at].key != key) at = (at + 1) & mask;
    return at;
}

Index RollCounts::peek(const Keys& keys, Hash key, double turn) const {
    if (turn != turn_) return 0;
    return (keys[key % bitCount] == key && once_[key % bitCount] ? 1 : 0) + (used_ > 0 ? slots_[find(key)].count : 0);
}

[[gnu::noinline]] Index RollCounts::bumpSlowly(Keys& keys, Hash key, double turn, Index by) {
    if (turn != turn_) {
        turn_ = turn;
        once_.reset();
        if (used_ > 0) std::ranges::fill(slots_, Slot{});
        used_ = 0;
    }
    const std::size_t bit = key % bitCount;
    if (keys[bit] == 0) keys[bit] = key;
    const Index before = peek(keys, key, turn);
    if (keys[bit] == key && !once_[bit]) {
        once_[bit] = true;
        if (--by == 0) return before;
    }
    if (used_ >= slots_.size() / 2) {
        std::vector<Slot> old(std::max<std::size_t>(4, slots_.size() * 2));
        old.swap(slots_);
        for (const Slot& slot : old)
            if (slot.count != 0) slots_[find(slot.key)] = slot;
    }
    Slot& slot = slots_[find(key)];
    used_ += slot.count == 0 ? 1 : 0;
    slot = {key, slot.count + by};
    return before;
}

std::map<Hash, Index> RollCounts::list(const Keys& keys, double turn) const {
    std::map<Hash, Index> counts;
    if (turn != turn_) return counts;
    std::size_t bit = 0;
    for (std::size_t left = once_.count(); left > 0; --left, ++bit) {
        while (!once_[bit]) ++bit;
        counts[keys[bit]] = 1;
    }
    for (const Slot& slot : slots_)
        if (slot.count != 0) counts[slot.key] += slot.count;
    return counts;
}

double noiseAt(Hash seed, double x, double y) {
    // Perlin noise is flat on its lattice, so the lattice is moved off the whole numbers.
    x += 0.375;
    y += 0.625;
    const double left = std::floor(x);
    const double top = std::floor(y);
    const auto corner = [&](double cornerX, double cornerY) {
        constexpr double diagonal = 0.7071067811865476;
        constexpr std::array<std::pair<double, double>, 8> gradients = {{{1, 0},
                                                                         {-1, 0},
                                                                         {0, 1},
                                                                         {0, -1},
                                                                         {diagonal, diagonal},
                                                                         {-diagonal, diagonal},
                                                                         {diagonal, -diagonal},
                                                                         {-diagonal, -diagonal}}};
        const auto bits = [](double whole) { return static_cast<Hash>(static_cast<std::int64_t>(whole)); };
        const auto [towardX, towardY] =
            gradients.at(mix(mix(mix(hashOf("noise"), seed), bits(cornerX)), bits(cornerY)) >> 61U);
        return ((towardX * (x - cornerX)) + (towardY * (y - cornerY))) * diagonal;
    };
    const auto blend = [](double from, double to, double t) {
        return from + (t * t * t * ((t * ((t * 6) - 15)) + 10) * (to - from));
    };
    const double upper = blend(corner(left, top), corner(left + 1, top), x - left);
    const double lower = blend(corner(left, top + 1), corner(left + 1, top + 1), x - left);
    return std::clamp(0.5 + blend(upper, lower, y - top), 0.0, 1.0);
}

} // namespace befall
