#pragma once

#include "model/analysis/proof.h"
#include "model/answers/crew.h"
#include "model/answers/distance.h"
#include "model/forecast/forecast.h"
#include "runtime/game/recording.h"

#include <chrono>

namespace befall {

/// A card that should happen, or else a condition that should hold.
struct Sought {
    const Node* node = nullptr;
    std::shared_ptr<const Code> condition = {};

    [[nodiscard]] const std::string& name() const { return node ? node->path : condition->origin.source; }
    [[nodiscard]] bool isMetIn(const World& world) const {
        return node ? world.state().marks[node->place].count > 0 : world.peek(*condition).value_or(0) != 0;
    }
};

struct Reach {
    enum class Verdict : std::uint8_t { Unknown, Found, Impossible };
    Sought sought;
    Verdict verdict = Verdict::Unknown;
    std::optional<Script> script = {};       ///< that gets there, or else comes nearest
    Notice reason = {};                      ///< why it is impossible
    std::optional<Distance::Miss> miss = {}; ///< where the script ends; none if only luck or a cast was lacking
};

struct FindBudget {
    std::chrono::duration<double> time = std::chrono::seconds(10);
    /// With this much, and time enough, the result is the same on any number of threads.
    std::uint64_t playthroughs = std::numeric_limits<std::uint64_t>::max();
};

struct Reaches {
    std::vector<Reach> all; ///< in the order of what was sought
    std::uint64_t playthroughs = 0;
};

[[nodiscard]] Premises premisesOf(const Plan& plan);
/// One run, with each of the player's answers written out.
[[nodiscard]] Script scriptOf(const Plan& plan, Player player, Witness run);
[[nodiscard]] std::vector<Sought> everyCard(const Rules& rules);
/// Else, what is wrong with it.
[[nodiscard]] std::pair<Sought, Notice> soughtCondition(const std::string& source, const Schema& schema);

/// With any seed from the plan's on, and any answers. The plan's player is not used.
[[nodiscard]] Reaches find(const Plan& plan, const std::vector<Sought>& sought, const FindBudget& budget,
                           const Crew& crew);

/// Leaves out of a found script the answers that it does not need. Gives the places of those that matter: with another
/// answer there, or none, it does not get there.
std::vector<std::size_t> pareDown(const Plan& plan, Reach& found);

} // namespace befall
