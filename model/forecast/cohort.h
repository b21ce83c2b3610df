#pragma once

#include "model/forecast/node_history.h"
#include "model/forecast/queues.h"
#include "runtime/world/arithmetic.h"

namespace befall {

/// Plays many runs in step, so that each instruction is read once for all the runs that reach it. That is many times
/// quicker than playing them one by one, and must give exactly what Engine gives.
///
/// It knows no entities, sets, texts or draws. At any of those it throws Unfit, and the forecast starts over with
/// Engine.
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
    [[nodiscard]] const Column& values(Place place) const { return values_[columnOf(place)]; }
    /// Of all the runs, also those that have ended.
    [[nodiscard]] Lanes where(const Code& condition);
    [[nodiscard]] Column valuesOf(const Code& code, Value ofFault);
    /// Only Engine can tell which faults those were.
    [[nodiscard]] bool mayHaveFaulted(Lane lane) const { return faulted_[lane]; }
    /// The place of the node that ended the run, or noIndex for `setup`; nothing while it goes on.
    [[nodiscard]] std::optional<Index> endingOf(Lane lane) const { return endings_[lane]; }

private:
    static constexpr Index mostLocals = 6;
    static constexpr int mostJumps = 8; ///< in a row

    /// An offer, a delayed outcome or a `fire`.
    struct Pending {
        Index thing = 0;        ///< twice the node's place, plus 1 for a `fire`; noIndex for an offer just closed
        Index locals = noIndex; ///< in `savedLocals_`
        float turn = 0;         ///< at which it is due, or an offer's last; exact for all turns that are played
    };
    using Lists = Across<std::vector<Pending>>;

    // cohort_programs.cpp
    class Interpreter;
    /// The result is in `scratch`, or is a constant.
    Source eval(const Code& code, const Lanes& lanes, Column& scratch);
    /// What it returns goes to `out`.
    void execute(const Program& program, std::size_t first, const Lanes& lanes, Column& out);
    /// Keeps the runs that pass, and tells of the others and the condition that they fail.
    template <class OnFailure> void sift(const Conditions& conditions, Lanes& lanes, OnFailure onFailure) {
        for (const Instruction& one : conditions.plain) {
            if (!one.testsVariable()) throw Unfit();
            const auto passes = [test = one, &column = values_[one.a]](Lane lane) {
                return test.covers(column[lane]) != test.flag;
            };
            onFailure(lanes.keepIf(passes), one.to - conditions.firstExit);
        }
        if (conditions.isAllPlain) return;
        Column failing;
        execute(*conditions.program, conditions.plain.size(), lanes, failing);
        for (Lanes failed = lanes.keepIf([&](Lane lane) { return failing[lane] == noIndex; }); !failed.empty();) {
            const Value condition = failing[*failed.begin()];
            onFailure(failed.keepIf([&](Lane lane) { return failing[lane] != condition; }), indexOf(condition));
        }
    }
    void roll(const Node* node, NodeHistory::Purpose purpose, const Lanes& lanes, Column& out, bool counts = true);
    void spend(Index work = 1);

    // cohort_nodes.cpp
    void sight(Sighting& first, const Lanes& lanes) const;
    void countStops(const Node& node, Gate gate, const Lanes& stopped, Index condition = 0);
    void passBars(const Event& event, Lanes& lanes);
    void passConditions(const Node& node, Lanes& lanes);
    /// Unless the parameters are `loaded` into the locals, they take their `start`.
    void passGates(const Event& event, Lanes& lanes, bool rolls, bool loaded = false);
    /// Gives the runs in which it fired.
    Lanes tryEvent(const Event& event, Lanes lanes, bool loaded = false);
    void happen(const Node& node, Lanes lanes);
    void run(const Program* effects, const Node* node, Lanes& lanes);
    /// See Operands.
    void perform(const Statement& statement, const Column* operands, const Lanes& lanes);
    /// To a number for a time, or to a value by key.
    void assign(const Statement& statement, const Column* operands, const Lanes& lanes);
    void awaitOutcome(const Node& node, Lanes& lanes);
    void jumpFrom(const Node& node, Lanes lanes);
    void pickOutcome(const Node& node, const Lanes& lanes);

    // cohort_pending.cpp
    [[nodiscard]] const Node& nodeOf(Index thing) const { return *rules_.node(thing / 2); }
    /// It takes the run's locals along.
    Pending pending(const Node& node, Lane lane, double turn);
    /// Of the items in `lists` that the runs have last been through.
    void loadLocals(const Node& node, const Lists& lists, const Lanes& lanes);
    Index roomForLocals();
    /// Tries the event of a `fire`, which `itemOf` gives for each run.
    template <class ItemOf> void runFire(const Node& node, const Lanes& lanes, ItemOf itemOf);
    void release(Pending& item);
    void wait(Lane lane, const Pending& item);
    void fire(const Statement& statement, const Column* operands, const Lanes& lanes);
    void settle(const Lanes& lanes);
    void runWaiting();

    // cohort_offers.cpp
    void openOffer(const Node& node, Lanes lanes);
    void closeOffers(const Node& node, const Lanes& lanes);
    /// For each choice, the runs in which it is available.
    std::vector<Lanes> availableChoices(const Node& node, const Lanes& lanes, bool isExpiry = false);
    /// For each choice, the runs that take it.
    std::vector<Lanes> choose(const Node& node, const Lanes& lanes, const Player& player);
    void chooseByWeight(const Node& node, const Lanes& lanes, std::span<const Lanes> available, Across<Index>& picked);
    void dropClosedOffers(const Lanes& lanes);
    void answerOffers();
    void expireOffers();

    // cohort_turns.cpp
    void dropEnded(Lanes& lanes) const;
    void setTurn(Index turn);
    /// In `values_`.
    [[nodiscard]] Index columnOf(Place place) const {
        return place.key == 0 ? place.slot : firstKeys_[place.slot] + place.key - 1;
    }

    // cohort_pools.cpp
    void runPool(Index pool);
    void runTies(std::span<const Event* const> events, Lanes& lanes, Column& left);
    void lookAtHand(const Lanes& lanes);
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
    std::vector<Column> values_;   ///< by slot, and then those that enums key
    std::vector<Index> firstKeys_; ///< by slot, in `values_`
    Index pool_ = 0;               ///< that is running
    Across<bool> isHandFull_{};
    std::vector<Column> locals_;
    std::vector<Column> registers_;
    Across<std::vector<Value>> gathered_; ///< the members that loops have yet to go through
    std::bitset<laneCount> faulted_;
    std::vector<Lane> ending_; ///< by the effects that are running
    std::vector<NodeHistory> histories_;
    std::map<Index, Column> timers_;         ///< by flag: the turn at which it ends, or -1
    std::vector<TimedChanges> timedChanges_; ///< by run, once there is any
    int jumps_ = 0;                          ///< under way
    bool hasJumped_ = false;
    const Node* rolling_ = nullptr; ///< whose `random` it is
    Lists offers_;
    Lists waiting_;
    Lists queue_;
    std::size_t queued_ = 0;
    std::vector<std::array<Value, mostLocals>> savedLocals_;
    std::vector<Index> freeLocals_;
    Across<Index> cursor_{}; ///< how far each run is through the list that `steps_` works on
    Across<std::optional<Index>> endings_;
    Queues steps_;
    Queues firings_;                    ///< which settle within a step
    Across<OutcomeOdds> odds_;          ///< memory for pickOutcome
    std::vector<std::uint16_t> orders_; ///< memory for runTies
};

} // namespace befall
