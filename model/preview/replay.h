#pragma once

#include "runtime/world/player.h"

#include <atomic>

namespace befall {

/// Something that the user did in the preview. It goes by ids, so it can be replayed on edited rules.
struct Input {
    enum class Kind : std::uint8_t { Answer, AnswerAll, Set, Fire };
    Kind kind = Kind::Answer;
    int turn = 0;
    std::string path = {};               ///< of the choice; for Fire, of the event or of the outcome to force
    std::vector<std::string> roles = {}; ///< entities' ids: the offer's, or the cast to fire with
    std::vector<std::string> targets = {};
    std::string entity = {};
    std::string variable = {};
    Json value = {};
    std::string player = "random"; ///< who answers all; see playerNamed
};

/// What the preview shows is this, played on the rules.
struct Script {
    std::string scenario;
    Hash seed = 1;
    std::vector<Input> inputs; ///< by turn
    int turn = 0;
    std::size_t inputCount = 0; ///< the inputs beyond this lie ahead on the timeline
};

struct Replay {
    Replay(const std::shared_ptr<const Rules>& rules, const Script& script, Observer observer = {});

    /// Plays on to where `script` stands, which must not be behind. Stops between turns if cancelled.
    void advance(const Script& script, const std::atomic<bool>& cancelled);

    World world;
    std::size_t inputCount = 0;
    std::vector<Input> skipped;      ///< they no longer apply
    std::vector<Value> valuesBefore; ///< as the last turn ended

private:
    bool apply(const Input& input);
    bool answer(const Input& input);
    bool fire(const Input& input);

    std::optional<Player> player_; ///< who has answered in this turn, and also answers what holds it up
};

/// `entity` is empty for the world. The variable may have been renamed since.
[[nodiscard]] std::optional<Place> placeOf(const World& world, const std::string& entity, const std::string& variable);

/// The ids of the entities in an offer's roles.
[[nodiscard]] std::vector<std::string> roleIds(const World& world, const Offer& offer);

/// The world as it stands, as a scenario's `year`, `season`, `values` and `entities`.
[[nodiscard]] Json scenarioFrom(const World& world);

} // namespace befall
