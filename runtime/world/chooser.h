#pragma once

#include "runtime/world/world.h"

namespace befall {

/// Visits each open offer from the serial `next` on, oldest first, and then those that the visits open.
template <class Visit> void eachOfferOnce(const State& state, Serial next, Visit visit) {
    // Serials only grow, so each round holds exactly the offers that the round before opened.
    for (int depth = 0; depth < limits::answerDepth && !state.offers.empty(); ++depth) {
        const Serial end = state.nextSerial;
        for (auto offer = state.offers.lower_bound(next); offer != state.offers.end() && offer->first < end;
             offer = state.offers.lower_bound(next)) {
            next = offer->first + 1;
            visit(next - 1, *offer->second.node);
        }
        if (state.nextSerial == end) return;
    }
}

/// False if any answer to this offer is as good as another.
[[nodiscard]] bool hasWishAbout(const Wishes& wishes, const Node& offer);

/// Answers an offer by a player's wishes. It tries the answers out on copies of the world that have other dice, so it
/// never knows a roll before it is made.
class Chooser {
public:
    /// The answers of this turn, each with the values at which it was given.
    using Tried = std::vector<std::pair<const Node*, Hash>>;
    Chooser(const Wishes& wishes, Tried& tried) : wishes_(wishes), tried_(tried) {}

    /// Gives the choice that was taken, if any.
    const Node* answer(World& world, Serial serial);

private:
    /// Each part counts only where those before it are equal: safety, the goal, having it sooner, and few answers.
    using Merit = std::array<double, 4>;
    /// A way to go on: a first answer, and a habit. That is a fixed order of liking among each offer's choices,
    /// and how often in a turn it takes the same one.
    struct Course {
        const Node* first = nullptr; ///< the offer itself to leave it alone; null for what the habit likes
        Hash habit = 0;
        bool repeats = true; ///< false to take nothing again in this turn
        Merit merit = {};    ///< summed over its trials
    };

    [[nodiscard]] Merit meritOf(const World& world) const;
    /// The mean after this choice and what it sets going.
    [[nodiscard]] Merit prospectOf(const World& world, Serial serial, const Node& choice) const;
    [[nodiscard]] std::vector<const Node*> optionsAt(const World& world, Serial serial) const;
    [[nodiscard]] const Node* plan(const World& world, Serial serial, const std::vector<const Node*>& options);
    /// Plays each on the same new dice, and puts the best first.
    void race(std::vector<Course>& courses, const World& world, Serial serial, int trials);
    [[nodiscard]] Merit playOut(World& trial, Serial serial, const Course& course) const;
    void answerByHabit(World& trial, Serial serial, const Node& offer, Hash habit, bool repeats, Tried& tried) const;

    const Wishes& wishes_;
    Tried& tried_;
    Hash trialsMade_ = 0;
    bool ranAway_ = false;
};

} // namespace befall
