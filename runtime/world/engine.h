#pragma once

#include "runtime/world/casting.h"

namespace befall {

enum class Strategy : std::uint8_t { First, Last, Random, Ignore };

/// Carries out one step, answer or write, and lives no longer than that. Between two of them the world is settled.
class Engine : public Evaluator {
public:
    Engine(const Rules& playedRules, State& playedState, Journal& output)
        : Evaluator(playedRules, playedState, &output), output_(output) {}

    /// If set, it gets the entries in place of the journal.
    std::function<void(const Entry&)> onEntry;

    // step.cpp
    void setUp(const Scenario& scenario);
    [[nodiscard]] bool isHeldUp();
    void step();
    void settle();
    void endPlaythrough();
    /// The code that ran last, or failing that the event or the pool.
    [[nodiscard]] Origin whereabouts() const;

    // pools.cpp
    void runPool(Index pool, Index onlyEntity, bool settles);

    // nodes.cpp
    Gate tryEvent(const Event& event, const Value* given);
    /// Starts an event past its gates. False if a role cannot be filled.
    bool force(const Event& event, const Value* given);
    /// Places of outcomes that are to be picked, whatever the odds; each is used up when picked.
    std::vector<Index>* forcedOutcomes = nullptr;

    // offers.cpp
    bool answer(Serial offer, const Node& choice, const Value* targets);
    bool answer(Serial offer, Strategy strategy);

    // effects.cpp
    void store(Place place, Value value);

private:
    /// An undelayed `fire`, or a `draw` if there is no event.
    struct Queued {
        const Event* event = nullptr;
        Frame given;
        Index pool = 0;
        int depth = 1;
        Index cause = noIndex;
    };

    [[nodiscard]] Date today() const {
        return {state.turn(), state.values[yearSlot], indexOf(state.values[seasonSlot])};
    }
    void advanceDate();
    void endTimers();
    void runWaiting();
    void runFire(const Event& event, const Frame& given);
    /// Begins a firing at this depth. False, with a fault, if that is too deep.
    bool descend(int depth, Index cause, Index event);
    void atTop() { descend(1, noIndex, noIndex); }
    void countWaiting();

    void runAll(Index pool, Index entity, bool settles);
    void runDraws(Index pool, Index entity, bool settles);
    /// Whether the event fired for this entity of an `each` pool, or for the world if it is 0.
    bool tryInPool(const Event& event, Index entity);
    double limitOf(const Pool& pool, double fallback);
    static Frame givenTo(const Event& event, Index entity);

    void lookAtReactions();
    void look(Index watched);
    bool isDue(const Event& event, Index entity, Frame& frame);
    bool tryReaction();

    bool passesChance(const Node& event, Frame& frame, std::optional<Roll>& rolled);
    void countCast(const Node& node, Index lead);
    void start(const Event& event, Frame& frame, std::optional<Roll> rolled);
    void happen(const Node& node, Frame& frame, std::optional<Roll> rolled);
    Mark& enterHistory(Index entity, Index key);
    void writeEntry(const Node& node, Frame& frame, std::optional<Roll> rolled);
    void pickOutcome(const Node& node, const Frame& frame);
    void wait(double turns, Waiting item);
    [[nodiscard]] bool lostARole(const Node& node, const Frame& frame, Index slots) const;

    void openOffer(const Node& node, Frame& frame);
    void closeOffer(std::map<Serial, Offer>::iterator offer);
    void expireOffers();
    const Node* choose(const Node& node, const Frame& frame, Strategy strategy);
    const Node* defaultOf(const Node& node, const Frame& frame);
    void take(const Node& choice, Frame& frame);

    void run(const std::vector<Effect>& effects, Frame& frame);
    void run(const Statement& statement, Frame& frame);
    Value valueOf(const std::optional<Expr>& expr, Frame& frame) { return expr ? eval(*expr, frame.data()) : 0; }
    void assign(const Statement& statement, Frame& frame);
    Value combined(const Statement& statement, Value before, Value operand);
    void retime(const Statement& statement, Place place, Value operand, Frame& frame);
    void write(Place place, Value value);
    bool isFirstChange(Place place);
    void runFormula(const Statement& statement, Frame& frame);
    void loop(const Statement& statement, Frame& frame);
    void emitSignal(const Statement& statement, Frame& frame);

    // commands.cpp
    void fire(const Statement& statement, Frame& frame);
    void cancel(const Statement& statement, Frame& frame);
    void draw(const Statement& statement, Frame& frame);
    void spawn(const Statement& statement, Frame& frame);
    void remove(Index entity);
    void finishRemovals();
    using Matcher = std::function<bool(const Node& node, const Frame& frame, Index slots)>;
    /// Drops the offers, delayed outcomes and delayed `fire`s that match, among those with `entity` in a role unless
    /// that is 0.
    void dropWaiting(Index entity, const Matcher& matches);

    Journal& output_;
    Entry entry_;                            ///< gathers what the running effects do
    std::unordered_set<Index> changedCells_; ///< those of the entry's changes after the first few
    bool recording_ = false;
    bool ending_ = false;
    std::vector<Index> leaving_;
    std::vector<Queued> queue_;
    std::size_t queueFront_ = 0;
    int depth_ = 1;
    Index firing_ = noIndex;
    Index pool_ = noIndex; ///< the last to run
    int deepest_ = 0;      ///< since the reactions were last looked at
    Index deepestEvent_ = noIndex;
    std::map<Index, Index> causes_; ///< near the depth limit, what last started each event
};

} // namespace befall
