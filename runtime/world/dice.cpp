#include "runtime/world/dice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace befall {

std::size_t RollCounts::find(Hash key) const {
    std::size_t at = key & mask_;
    while (slots_[at].stamp == stamp_ && slots_[at].key != key) at = (at + 1) & mask_;
    return at;
}

Index RollCounts::peek(Hash key, double turn) const {
    if (turn != turn_) return 0;
    const Slot& slot = slots_[find(key)];
    return slot.stamp == stamp_ ? slot.count : 0;
}

[[gnu::noinline]] Index RollCounts::bumpSlowly(Hash key, double turn, Index by) {
    if (turn != turn_) {
        turn_ = turn;
        room_ = sizeOf(slots_) / 2;
        if (++stamp_ == 0) {
            std::ranges::fill(slots_, Slot{});
            stamp_ = 1;
        }
    }
    if (room_ == 0) grow(0);
    Slot& slot = slots_[find(key)];
    if (slot.stamp == stamp_) return std::exchange(slot.count, slot.count + by);
    --room_;
    slot = {key, by, stamp_};
    return 0;
}

void RollCounts::grow(std::size_t least) {
    const std::size_t size = std::max({least, std::size_t{4}, slots_.size() * 2});
    room_ += static_cast<Index>((size - slots_.size()) / 2);
    mask_ = static_cast<Index>(size - 1);
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size)))
        if (slot.stamp == stamp_) slots_[find(slot.key)] = slot;
}

std::vector<std::pair<Hash, Index>> RollCounts::list(double turn) const {
    std::vector<std::pair<Hash, Index>> counts;
    if (turn != turn_) return counts;
    for (const Slot& slot : slots_)
        if (slot.stamp == stamp_) counts.emplace_back(slot.key, slot.count);
    std::ranges::sort(counts);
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
