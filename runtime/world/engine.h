#pragma once

#include "runtime/world/casting.h"
#include "runtime/world/observer.h"

namespace befall {

enum class Strategy : std::uint8_t { First, Last, Random, Ignore };

/// Carries out steps, answers and writes. Between two of them the world is settled, and the engine holds nothing of it.
class Engine : public Evaluator {
public:
    Engine(const Rules& playedRules, State& playedState, Journal& output)
        : Evaluator(playedRules, playedState, &output), output_(output) {}

    /// If set, it gets the entries in place of the journal.
    std::function<void(const Entry&)> onEntry;

    Observer observer;

    // step.cpp
    /// Before each step, answer or write.
    void begin();
    void setUp(const Scenario& scenario);
    [[nodiscard]] bool isHeldUp();
    void step();
    void settle() {
        if (queueFront_ < queue_.size() || !state.watches.stale.empty() || !state.watches.due.empty())
            settleFully();
        else
            forgetDepth();
    }
    /// Runs at once what has begun to wait since this serial. Only trials may.
    void hasten(Serial since);
    /// Tries an event, and notes in the journal what stopped it.
    Gate runFire(const Event& event, const Frame& given);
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

    // looks.cpp
    /// Tells the observer what holds each reaction back now.
    void reviewReactions();

    // effects.cpp
    void store(Place place, Value value);

    // commands.cpp
    void remove(Index entity);
    void finishRemovals();

private:
    /// An undelayed `fire`, or a `draw` if there is no event.
    struct Queued {
        const Event* event = nullptr;
        Frame given;
        Index pool = 0;
        int depth = 1;
        Index cause = noIndex;
    };

    struct Ranked {
        const Event* event = nullptr;
        double priority = 0;
        Hash order = 0;
    };
    /// An event in a pool that draws.
    struct Card;

    // step.cpp
    void settleFully();
    void forgetDepth() {
        deepest_ = 0;
        deepestEvent_ = noIndex;
    }
    [[nodiscard]] Date today() const {
        return {state.turn(), state.values[yearSlot], indexOf(state.values[seasonSlot])};
    }
    void advanceDate();
    void endTimers();
    void runWaiting(std::map<Ticket, Waiting>::iterator due);
    /// Begins a firing at this depth. False, with a fault, if that is too deep.
    bool descend(int depth, Index cause, Index event);
    void atTop() { depth_ = 1; }
    void countWaiting();

    // pools.cpp and draws.cpp
    /// Fills `ranked_`. Highest priority first; ties stay in the order of their ids.
    void rank(const std::vector<const Event*>& events, bool areInOrder);
    const std::vector<const Event*>& membersToTry(Index pool);
    void runAll(Index pool, Index entity, bool settles);
    void tryInOrder(std::span<const Event* const> events, Index entity, bool settles, double& left);
    /// Whether it fired. It does what tryEvent does, for an event with PlainGates.
    bool tryPlain(const Event& event);
    void runDraws(Index pool, Index entity, bool settles);
    double weigh(Card& card, Index entity, bool repeats);
    void noteDraw(std::span<Card> cards, std::size_t weighed, const Card* picked, double total, Index entity);
    /// Whether the event fired for this entity of an `each` pool, or for the world if it is 0.
    bool tryInPool(const Event& event, Index entity);
    double limitOf(const Pool& pool, double fallback);

    // looks.cpp
    [[nodiscard]] bool isObserved() const { return observer.census || observer.event; }
    /// Gives the gate back.
    Gate noteLook(const Event& event, Gate gate, const Value* given = nullptr, const Frame* frame = nullptr,
                  const std::optional<Roll>& rolled = std::nullopt, std::optional<double> odds = std::nullopt) {
        if (observer.census && gate != Gate::None) observer.census->countStop(event.node.place, gate, stoppedAt);
        if (&event == observer.event) tell({gate, given, frame, rolled, odds, crowdedOut_});
        return gate;
    }
    void tell(const Look& look);
    /// For an event that play does not get to: notes the gate that would have stopped it, else `otherwise`.
    void notePassedOver(const Event& event, Index entity, Gate otherwise, std::optional<Roll> rolled = std::nullopt);
    void noteClosedPool(Index pool, Index entity);
    void noteChoices(const Node& node, const Frame& frame);

    // reactions.cpp
    void lookAtReactions();
    void look(Index watched);
    bool isDue(const Event& event, Index entity, Frame& frame);
    bool tryReaction();

    // nodes.cpp and outcomes.cpp
    bool passesChance(const Node& event, Frame& frame, std::optional<Roll>& rolled);
    void countCast(const Node& node, Index lead);
    /// For an event that has passed every gate before `chance`.
    Gate tryLuck(const Event& event, const Value* given, Frame& frame);
    void start(const Event& event, Frame& frame, const std::optional<Roll>& rolled);
    void happen(const Node& node, Frame& frame, const std::optional<Roll>& rolled);
    Mark& enterHistory(Index entity, Index key);
    void recordEffects(const Node& node, Frame& frame, const std::optional<Roll>& rolled);
    void goOn(const Node& node, Frame& frame);
    void writeEntry(const Node& node, Frame& frame, std::optional<Roll> rolled);
    void pickOutcome(const Node& node, const Frame& frame);
    void wait(double turns, Waiting item);
    [[nodiscard]] bool lostARole(const Node& node, const Frame& frame, Index slots) const;

    // offers.cpp
    void openOffer(const Node& node, Frame& frame);
    void closeOffer(std::map<Serial, Offer>::iterator offer);
    void expireOffers();
    const Node* choose(const Node& node, const Frame& frame, Strategy strategy);
    const Node* chooseByWeight(const Node& node, const Frame& frame);
    void accept(State::Offers::iterator offer, const Node& choice, Frame& frame);
    const Node* defaultOf(const Node& node, const Frame& frame);
    void take(const Node& choice, Frame& frame);

    // effects.cpp
    void run(const std::vector<Effect>& effects, Frame& frame);
    void run(const Statement& statement, Frame& frame);
    Value valueOf(const std::optional<Expr>& expr, Frame& frame) { return expr ? eval(*expr, frame.data()) : 0; }
    void assign(const Statement& statement, Frame& frame);
    Value combined(const Statement& statement, Value before, Value operand);
    void retime(const Statement& statement, Place place, Value operand, Frame& frame);
    void write(Place place, Value value);
    void writeVariable(Index slot, Value value);
    bool isFirstChange(Place place);
    void runFormula(const Statement& statement, Frame& frame);
    void loop(const Statement& statement, Frame& frame);
    void emitSignal(const Statement& statement, Frame& frame);

    // commands.cpp
    void fire(const Statement& statement, Frame& frame);
    void cancel(const Statement& statement, Frame& frame);
    void draw(const Statement& statement, Frame& frame);
    void spawn(const Statement& statement, Frame& frame);
    using Matcher = std::function<bool(const Node& node, const Frame& frame, Index slots)>;
    /// Drops the offers, delayed outcomes and delayed `fire`s that match, among those with `entity` in a role unless
    /// that is 0.
    void dropWaiting(Index entity, const Matcher& matches);

    Journal& output_;
    Entry entry_;                            ///< gathers what the running effects do
    std::unordered_set<Index> changedCells_; ///< those of the entry's changes after the first few
    bool recording_ = false;
    bool ending_ = false;
    bool crowdedOut_ = false;
    std::vector<Index> leaving_;
    std::vector<Queued> queue_;
    std::vector<Ranked> ranked_;
    std::vector<const Event*> spareOrder_; ///< memory that is kept for the next use
    std::vector<State::Offers::node_type> spareOffers_;
    std::size_t queueFront_ = 0;
    int depth_ = 1;
    Index firing_ = noIndex;
    Index pool_ = noIndex; ///< the last to run
    int deepest_ = 0;      ///< since the reactions were last looked at
    Index deepestEvent_ = noIndex;
    std::map<Index, Index> causes_; ///< near the depth limit, what last started each event
};

} // namespace befall
