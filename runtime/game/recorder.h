#pragma once

#include "runtime/game/externals.h"
#include "runtime/game/recording.h"
#include "runtime/world/player.h"

#include <map>

namespace befall {

/// The latest answer of the game, by formula and arguments. Null lets the formula's own value stand in.
using CallbackAnswers = std::map<std::pair<std::string, std::string>, Json>;

/// Notes what is done to a world, once that has worked.
class Recorder : public AnswerWitness {
public:
    /// Goes on from where the script stands.
    explicit Recorder(Script begun);

    /// Call it when the world has started, and after each step.
    void follow(const World& world) { script_.turn = static_cast<int>(world.state().turn()); }
    void add(Input input);
    void asking(const World& world, Serial offer) override;
    void answered(const std::string& choice, const std::vector<std::string>& targets, bool isRolled) override;
    /// The same answers, of which this notes those that are new. This must outlive it.
    [[nodiscard]] Answerer overhearing(Answerer answerer);

    [[nodiscard]] const Script& script() const { return script_; }

private:
    Script script_;
    Input asked_;
    CallbackAnswers heard_;
};

/// An answer to this offer, whose `path` is still that of the offer.
[[nodiscard]] Input answerTo(const World& world, Serial offer);

} // namespace befall
