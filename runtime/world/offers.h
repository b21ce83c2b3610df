#pragma once

#include "runtime/world/casting.h"

namespace befall {

class Engine;

enum class Strategy : std::uint8_t { First, Last, Random, Ignore };

/// A choice is hidden by `when` unless that turns on who is picked; then it is only disabled.
[[nodiscard]] bool isShown(Evaluator& evaluator, const Node& choice, const Frame& frame);

/// Opens, answers and closes a world's offers.
class Offers {
public:
    explicit Offers(Engine& engine);

    /// An automatic node chooses at once instead.
    /// `said` are the wordings of its entry, which the offer keeps.
    void open(const Node& node, const Frame& frame, Wordings said = {});
    /// In place of one for the same roles that is still open.
    void reopen(const Node& node, const Frame& frame);
    void close(State::OpenOffers::iterator offer);
    void expire();
    bool answer(Serial offer, const Node& choice, const Value* targets);
    /// Gives the choice that was taken, if any.
    const Node* answer(Serial offer, Strategy strategy);
    /// Whether a required offer waits that can be answered.
    [[nodiscard]] bool holdUpPlay();

private:
    /// By any strategy but Strategy::Random.
    const Node* choose(const Node& node, const Frame& frame, Strategy strategy);
    /// Leaves the choice's cast in `frame`.
    const Node* chooseByWeight(const Node& node, Frame& frame);
    const Node* defaultOf(const Node& node, const Frame& frame, bool isExpiry = false);
    void accept(State::OpenOffers::iterator offer, const Node& choice, Frame& frame);
    void take(const Node& choice, Frame& frame, const Wordings* offered = nullptr);
    void pickWordings(Offer& offer);

    Engine& engine_;
    State& state_;
    // Memory that is kept for the next use.
    std::vector<State::OpenOffers::node_type> spare_;
    std::vector<std::pair<const Node*, Frame>> casts_;
};

} // namespace befall
