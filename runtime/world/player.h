#pragma once

#include "runtime/world/chooser.h"

namespace befall {

/// `first`, `last`, `random` or `ignore`.
[[nodiscard]] std::optional<Strategy> strategyNamed(std::string_view name);

/// Is told of an offer before it is answered, since that closes it, and then of the answer if one was taken.
class AnswerWitness {
public:
    virtual ~AnswerWitness() = default;
    virtual void asking(const World& world, Serial offer) = 0;
    /// `isRolled` tells that the random player took it.
    virtual void answered(const std::string& choice, const std::vector<std::string>& targets, bool isRolled) = 0;
};

/// Plays a world by itself.
struct Player {
    struct Answer {
        const Node* offer = nullptr;
        std::string choice;
        std::vector<std::string> targets;
    };
    Strategy strategy = Strategy::Random;
    std::shared_ptr<const Wishes> wishes = {}; ///< if set, the strategy is not used
    std::vector<Answer> answers = {};          ///< taken before the strategy, where available
    /// Told when an answer is passed over because no living entity has the id that it names.
    std::function<void(const Answer& answer, const std::string& id)> onUnknownTarget = {};
    AnswerWitness* witness = nullptr;

    /// Answers each open offer once, oldest first, and those that the answers open.
    void answerOffers(World& world, bool onlyRequired = false) const;
    /// Steps, first answering what holds the step up. False once the playthrough cannot go on.
    bool step(World& world) const;
    /// Steps and answers.
    void play(World& world, std::int64_t turns) const;
    /// False if none of `answers` is for this offer and available.
    bool answerAsTold(World& world, Serial serial) const;

private:
    void answerOffer(World& world, Serial serial, Chooser::Tried& tried) const;
};

/// A strategy's name, one of the project's players, or `best:` or `plan:` and a formula. The notice is empty unless
/// there is no such player.
[[nodiscard]] std::pair<Player, Notice> readPlayer(const std::string& name, const Schema& schema);

} // namespace befall
