#pragma once

#include "runtime/lang/value.h"

#include <algorithm>
#include <limits>
#include <map>

namespace befall {

/// A variable, or a field if `entity` is not 0.
struct Place {
    Index entity = 0;
    Index slot = 0;
    Index key = 0; ///< see keyOf
    auto operator<=>(const Place&) const = default;
};

/// What `+= … for` and `-= … for` have really changed, by place and the turn at which it is to be taken back.
struct TimedChanges : std::map<std::pair<Place, double>, Value> {
    void add(Place place, double end, Value change) {
        if (change != 0) (*this)[{place, end}] += change;
    }
    void cancel(Place place) {
        erase(lower_bound({place, 0}), upper_bound({place, std::numeric_limits<double>::infinity()}));
    }

    /// `takeBack(place, change)` gives the part that a bound kept it from taking.
    template <class TakeBack> void endDue(double turn, TakeBack takeBack) {
        for (auto next = begin(); next != end();) {
            const Place place = next->first.first;
            const auto isOwn = [&] { return next != end() && next->first.first == place; };
            Value due = 0;
            for (; isOwn() && next->first.second <= turn; next = erase(next)) due += next->second;
            // What a bound has kept goes against the opposite changes, or their end would leave a lasting one.
            for (Value kept = due == 0 ? 0 : takeBack(place, due); isOwn(); ++next) {
                if (kept * next->second >= 0) continue;
                const Value share = std::clamp(kept, -std::abs(next->second), std::abs(next->second));
                next->second += share;
                kept -= share;
            }
        }
    }
};

} // namespace befall
