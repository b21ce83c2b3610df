#pragma once

#include "runtime/game/game.h"
#include "runtime/game/recorder.h"
#include "runtime/save/save.h"

#include <atomic>

namespace befall {

/// Plays a script on rules that may have changed since.
class Replay {
public:
    Replay(const std::shared_ptr<const Rules>& rules, const Script& script, Observer observer = {},
           Listener listener = {});
    Replay(const Replay& other);
    Replay& operator=(const Replay&) = delete;

    /// Plays on to where `script` stands, which must not be behind. Stops between turns if cancelled.
    void advance(const Script& script, const std::atomic<bool>& cancelled);
    /// Plays all of it. The inputs that an early end or an unanswered offer keeps it from count as skipped.
    /// Gives the script of what was played.
    Script finish(const Script& script);

    [[nodiscard]] World& world() { return game_.world; }
    [[nodiscard]] const World& world() const { return game_.world; }

    std::size_t inputCount = 0;
    std::vector<std::size_t> skipped; ///< the places in the script of the inputs that no longer apply
    std::vector<Dropped> dropped;     ///< of the start or the save
    std::vector<Value> valuesBefore;  ///< as the last turn ended

private:
    World begin(const Script& script, Observer observer, Listener listener);
    [[nodiscard]] std::shared_ptr<const Externals> recordedExternals();
    /// These may also throw a Refusal.
    bool apply(const Input& input);
    bool answer(const Input& input);
    bool force(const Input& input);
    bool set(const Input& input);

    std::shared_ptr<const Rules> rules_;
    CallbackAnswers answers_;
    std::optional<Player> player_; ///< who has answered in this turn, and also answers what holds it up
    Game game_;
};

} // namespace befall
