#pragma once

#include "runtime/world/evaluator.h"

#include <functional>

namespace befall {

class Engine;

/// Carries out what statements do to a world, and gathers it into a log entry.
class Effects {
public:
    explicit Effects(Engine& engine);

    /// The members of the loops that are under way.
    std::vector<Value> gathered;
    bool endsPlay = false;

    // effects.cpp
    /// Gives the entry with what the node's effects did.
    Entry record(const Node& node, Frame& frame, Wordings& wordings);
    /// See Operands.
    void perform(const Statement& statement, const Value* operands, Value* locals);
    /// Whether the value changes is as good as random, so that is asked only if someone cares.
    void writeVariable(Index slot, Value value) {
        if (entry_ || !state_.watches.isEmpty())
            write({0, slot}, value);
        else
            state_.values[slot] = schema_.variables[slot].fit(value);
    }
    /// For good. Timed changes of a number go on, since games write their stock every turn.
    void store(Place place, Value value);
    void endTimers();
    void endTimedChanges();
    void cancelTimedChanges(Index slot);

    // commands.cpp
    void remove(Index entity);
    [[nodiscard]] bool hasRemovals() const { return !leaving_.empty(); }
    void finishRemovals();

private:
    // effects.cpp
    void assign(const Statement& statement, const Value* operands);
    Value combined(const Statement& statement, Value before, Value operand);
    void retime(const Statement& statement, Place place, const Value* operands);
    void write(Place place, Value value);
    bool isFirstChange(Place place);

    // commands.cpp
    void fire(const Statement& statement, const Value* operands);
    void cancel(const Statement& statement, const Value* arguments);
    void draw(const Statement& statement, const Value* operands);
    Index spawn(const Statement& statement, const Value* arguments);
    using Matcher = std::function<bool(const Node& node, const Frame& frame, Index slots)>;
    /// Drops the offers, delayed outcomes and delayed `fire`s that match, among those with `entity` in a role unless
    /// that is 0.
    void dropWaiting(Index entity, const Matcher& matches);

    Engine& engine_;
    const Schema& schema_;
    State& state_;
    Entry* entry_ = nullptr;        ///< while one is recorded
    std::set<Place> changedPlaces_; ///< those of the entry's changes after the first few
    std::vector<Index> leaving_;
};

} // namespace befall
