#pragma once

#include "model/answers/find.h"
#include "model/answers/leads.h"

namespace befall {

/// A step, or an answer.
struct Move {
    Serial offer = 0; ///< 0 for a step
    const Node* choice = nullptr;
    std::vector<Index> targets = {};
};

/// A way to a world, which is smaller to keep than the world: the first `length` moves of a playthrough.
struct Trail {
    Hash seed = 0;
    std::shared_ptr<const std::vector<Move>> moves = {};
    Index length = 0;
    Index turn = 0;
    double distance = 0;

    [[nodiscard]] bool isBetterThan(const Trail& other) const {
        return std::tie(distance, turn, length) < std::tie(other.distance, other.turn, other.length);
    }
};

/// The best trail to each thing that was seen: a card, a level of a value, or the nearest to an aim.
using Landmarks = std::unordered_map<Hash, Trail>;

/// Something sought, or a card that may help on the way.
struct Aim {
    Sought sought;
    Distance distance;

    [[nodiscard]] Hash metMark() const { return sought.node ? cardMark(sought.node->place, 1) : hashOf(sought.name()); }
    [[nodiscard]] Hash nearMark() const { return mix(metMark(), 1); }
    enum class Sort : std::uint8_t { Card, Value, Count };
    /// The sort is mixed alone first: mix() gives the same for small pairs such as (1, 3) and (2, 0).
    [[nodiscard]] static Hash mark(Sort sort, Hash subject, Hash level) {
        return mix(mix(mix(0, static_cast<Hash>(sort)), subject), level);
    }
    [[nodiscard]] static Hash cardMark(Index place, int level) {
        return mark(Sort::Card, place, static_cast<Hash>(level));
    }
};

/// Which answers a playthrough prefers.
struct Steering {
    const Leads::Strengths& leads;        ///< to its own aim
    std::span<const Node* const> helpers; ///< of its own aim; where one of them is offered, it tries each answer first
    std::span<const double> pulls;        ///< by place, how strongly a card leads to all that is sought
};

/// One playthrough of a search. It follows `from`, and plays on in a manner that `luck` picks. Gives the landmarks
/// that it has reached better than any `known` trail.
[[nodiscard]] std::vector<std::pair<Hash, Trail>> explore(const Plan& plan, const Trail& from, const Aim& aim,
                                                          const Steering& steering, const Landmarks& known, Hash luck);

/// Of `count` seeds from `first`, the one that comes nearest to the aim in this turn when offers are left alone.
[[nodiscard]] Hash luckiestSeed(const Plan& plan, Hash first, Index count, Index turn, const Aim& aim);

/// Follows it, and gives the world at its end with the script of that.
[[nodiscard]] std::pair<World, Script> follow(const Plan& plan, const Trail& trail);

} // namespace befall
