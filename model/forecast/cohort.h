#pragma once

#include "model/forecast/forecast.h"
#include "model/forecast/lanes.h"
#include "runtime/world/arithmetic.h"

namespace befall {

/// Plays many runs in step, so that each condition and effect is read once for all the runs that reach it. That is
/// many times quicker than playing them one by one, and must give exactly what Engine gives.
///
/// It knows only the plainer part of the rules. At anything else, and at any fault, it throws Unfit, and the forecast
/// starts over with Engine.
class Cohort {
public:
    struct Unfit : std::exception {};

    /// False if it is plain that a cohort would throw.
    [[nodiscard]] static bool mayFit(const Plan& plan);
    Cohort(const Plan& plan, Census& census);

    // cohort_turns.cpp
    /// Plays turn 0.
    void begin(Index firstRun, Index count);
    void playTurn();
    void stopCounting() { census_ = nullptr; }

    [[nodiscard]] const Column& values(Index slot) const { return values_[slot]; }
    /// Of all the runs, also those that have ended.
    [[nodiscard]] Lanes where(const Code& condition);
    /// The place of the node that ended the run, or noIndex for `setup`; nothing while it goes on.
    [[nodiscard]] std::optional<Index> endingOf(Lane lane) const { return endings_[lane]; }

private:
    static constexpr Index mostLocals = 4;
    enum Purpose : std::uint8_t { ForChance, ForOutcome, ForRandom, ForAnswer, PurposeCount };

    /// Of one node.
    struct History {
        /// Small and side by side, since with many events a look at these misses the cache.
        struct Own {
            std::uint16_t count = 0;
            std::uint16_t lastTurn = 0;
            std::uint16_t readyTurn = 0;
            std::uint16_t open = 0;
        };
        static_assert(2 * limits::forecastTurns < std::numeric_limits<std::uint16_t>::max());
        Across<Own> of{};
        Index openInAll = 0;
        Index lastReadyTurn = 0;
        std::array<Across<std::uint8_t>, PurposeCount> rolls{};
        std::array<Index, PurposeCount> rollsTurn{};
    };
    /// An offer, a delayed outcome or a `fire`.
    struct Pending {
        const Node* node = nullptr;
        double turn = 0; ///< at which it is due, or an offer's last
        bool isFire = false;
        std::array<Value, mostLocals> locals{};
    };
    using Lists = Across<std::vector<Pending>>;
    struct Group {
        const Node* node = nullptr;
        bool isFire = false;
        Lanes lanes = {};
    };

    // cohort_values.cpp
    /// The result is in `scratch`, or is a column of the state.
    const Column& eval(const Expr& expr, const Lanes& lanes, Column* frame, Column& scratch);
    const Column& eval(const Code& code, const Lanes& lanes, Column& scratch) {
        return eval(code.expr, lanes, locals_.data(), scratch);
    }
    void evalInto(const Expr& expr, const Lanes& lanes, Column* frame, Column& out);
    void evalBranches(const Expr& expr, Lanes lanes, Column* frame, Column& out);
    void evalFunction(const Expr& expr, const Lanes& lanes, Column* frame, Column& out);
    void evalPair(Op op, const Lanes& lanes, const Column& left, const Column& right, Column& out);
    /// These keep the runs that pass, and give the others.
    Lanes sift(const Code& condition, Lanes& lanes);
    Lanes sift(const Expr& condition, Lanes& lanes, Column* frame);
    void roll(const Node* node, Purpose purpose, const Lanes& lanes, Column& out, bool counts = true);
    void spend();

    // cohort_nodes.cpp
    History& historyOf(Index place);
    void sight(Sighting& first, const Lanes& lanes) const;
    void countStops(const Node& node, Gate gate, const Lanes& stopped, Index condition = 0);
    void passBars(const Event& event, Lanes& lanes);
    void passConditions(const Node& node, Lanes& lanes);
    void passGates(const Event& event, Lanes& lanes, bool rolls);
    /// Gives the runs in which it fired.
    Lanes tryEvent(const Event& event, Lanes lanes);
    void happen(const Node& node, Lanes lanes);
    void run(const std::vector<Effect>& effects, const Node* node, Lanes& lanes);
    void assign(const Statement& statement, const Lanes& lanes);
    void fire(const Statement& statement, const Lanes& lanes);
    void pickOutcome(const Node& node, const Lanes& lanes);
    void wait(Lane lane, const Pending& item);
    [[nodiscard]] Pending pending(const Node& node, Lane lane, double turn) const;

    // cohort_offers.cpp
    void openOffer(const Node& node, Lanes lanes);
    void closeOffers(const Node& node, const Lanes& lanes);
    /// For each choice, the runs in which it is available.
    std::vector<Lanes> availableChoices(const Node& node, const Lanes& lanes);
    /// For each choice, the runs that take it.
    std::vector<Lanes> choose(const Node& node, const Lanes& lanes, Strategy strategy);
    void answerOffers();
    void expireOffers();

    // cohort_turns.cpp
    /// Sorts the runs by what each does next, and loads its locals. A run for which `next` gives null is left out.
    template <class Next> std::vector<Group> groupsOf(const Lanes& lanes, Next next);
    void settle(Lanes lanes);
    void runWaiting();
    void dropEnded(Lanes& lanes) const;
    void setTurn(Index turn);

    // cohort_pools.cpp
    void runPool(Index pool);
    void runTies(std::span<const Event* const> events, Lanes& lanes, Column& left);
    void tryWithin(const Event& event, Lanes lanes, Column& left);

    const Plan& plan_;
    const Rules& rules_;
    const Schema& schema_;
    bool canEnd_ = false;
    Census& counts_;
    Census* census_ = nullptr;
    Index firstRun_ = 0;
    Index turn_ = 0;
    Index playedTurn_ = 0; ///< ahead of `turn_` while offers expire
    std::int64_t work_ = 0;
    Lanes all_;
    Lanes living_;
    Across<Hash> dice_{};
    std::vector<Column> values_;
    std::vector<Column> locals_;
    std::vector<std::unique_ptr<History>> histories_;
    std::map<Index, Column> timers_; ///< by flag: the turn at which it ends, or -1
    const Node* rolling_ = nullptr;  ///< whose `random` it is
    Lists offers_;
    Lists waiting_;
    Lists queue_;
    std::size_t queued_ = 0;
    Across<OutcomeOdds> odds_; ///< memory for pickOutcome
    Across<Index> cursor_{};   ///< in `offers_`
    Across<std::optional<Index>> endings_;
    std::vector<std::pair<Hash, Index>> tied_; ///< memory for runTies
    std::vector<Index> groupOf_;               ///< by place, twice; noIndex between two calls of groupsOf
};

template <class Next> std::vector<Cohort::Group> Cohort::groupsOf(const Lanes& lanes, Next next) {
    std::vector<Group> groups;
    const auto slotOf = [&](const Node* node, bool isFire) -> Index& {
        return groupOf_[(node->place * 2) + (isFire ? 1 : 0)];
    };
    for (const Lane lane : lanes) {
        const Pending* item = next(lane);
        if (!item) continue;
        Index& slot = slotOf(item->node, item->isFire);
        if (slot == noIndex) {
            slot = sizeOf(groups);
            groups.push_back({item->node, item->isFire});
        }
        groups[slot].lanes.add(lane);
        if (!item->isFire)
            for (std::size_t i = 0; i < item->node->locals.size(); ++i) locals_[i][lane] = item->locals[i];
    }
    for (const Group& group : groups) slotOf(group.node, group.isFire) = noIndex;
    return groups;
}

} // namespace befall
