#pragma once

#include "runtime/world/journal.h"

namespace befall {

/// Thrown when play passes a limit. It ends the playthrough.
struct Runaway : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Evaluates expressions. Unless they roll, which only effects may, that changes nothing that play depends on.
class Evaluator {
public:
    /// Faults go to `faults` if there is one.
    Evaluator(const Rules& playedRules, State& playedState, Journal* faults)
        : rules(playedRules), schema(playedRules.schema()), state(playedState), journal(faults) {}

    const Rules& rules;
    const Schema& schema;
    State& state;
    Journal* journal;
    const Origin* origin = nullptr;
    Index watch = noIndex; ///< the reaction on whose behalf reads are noted
    int scans = 0;         ///< how many searches through a kind are under way
    Hash randomKey = 0;
    Index randomEntity = 0;
    std::uint64_t faultCount = 0;
    Index stoppedAt = 0; ///< after Gate::When, which condition it was; a choice's requirements follow its `when`

    [[gnu::always_inline]] Value eval(const Expr& expr, Value* frame) {
        if (expr.op == Op::Constant) return expr.value;
        if (expr.op == Op::Variable && watch == noIndex) return state.values[expr.index];
        return compute(expr, frame);
    }
    Value eval(const Code& code, Frame& frame) {
        origin = &code.origin;
        return eval(code.expr, frame.data());
    }
    bool holds(const Code& condition, Frame& frame) {
        const Test& test = condition.test;
        if (test.of == Test::Of::Variable) {
            noteCell(test.slot);
            return test.passes(state.values[test.slot]);
        }
        if (test.of == Test::Of::Nothing || watch != noIndex) return eval(condition, frame) != 0;
        const Index owner = indexOf(frame[test.slot]);
        if (owner == 0 || state.entities[owner].status == Entity::Status::Gone) return eval(condition, frame) != 0;
        const Value value = state.at({owner, test.field});
        return test.of == Test::Of::Field ? test.passes(value)
                                          : sets::has(state.strings.at(value), indexOf(test.low)) == test.inside;
    }
    /// If not, `stoppedAt` tells which did not.
    bool holds(std::span<const Code> conditions, Frame& frame) {
        Index passed = 0;
        for (const Code& condition : conditions) {
            if (!holds(condition, frame)) {
                stoppedAt = passed;
                return false;
            }
            ++passed;
        }
        return true;
    }
    Speech say(const Passages& passages, Frame& frame);
    /// The members of a loop's domain, as they are now.
    std::vector<Value> membersOf(const Expr& domain, Value* frame);

    [[gnu::cold]] void fault(std::string_view message);
    /// Gives 0, with a fault, for a result beyond ±2^53.
    Value bounded(double result) {
        if (std::abs(result) <= limits::number) return result;
        fault("The result is beyond ±2^53.");
        return 0;
    }
    void spend(std::int64_t work) {
        work_ += work;
        if (work_ > limits::work) overwork();
    }

    /// A fraction for the next roll of `what` by this entity.
    [[gnu::always_inline]] double roll(Hash what, Index entity) {
        ++state.rollsMade;
        return fractionOf(rollBits(what, entity, state.entities[entity].rolls.bump(what, state.turn())));
    }
    /// What that roll would be.
    double peekRoll(Hash what, Index entity) {
        return fractionOf(rollBits(what, entity, state.entities[entity].rolls.peek(what, state.turn())));
    }
    [[nodiscard]] Hash rollBits(Hash what, Index entity, Index count) {
        if (diceTurn_ != state.turn()) dice_ = diceOf(state.seed ^ state.luck, diceTurn_ = state.turn());
        return rollOf(dice_, what, state.entities[entity].key, count);
    }

    void noteCell(Index cell) const {
        if (watch != noIndex) state.watches.readCell(watch, cell);
    }
    void noteTopic(Index topic) const {
        if (watch != noIndex) state.watches.readTopic(watch, topic);
    }
    void noteMark(Index entity, Index key) const;
    void notePresence(Index entity) const;
    const std::vector<Index>& livingOf(Index kind);
    /// Interns a set. A new one takes memory, and so costs work.
    Value keepSet(const std::string& set);

protected:
    void forgetWork() { work_ = 0; }

private:
    [[noreturn]] static void overwork();
    Value compute(const Expr& expr, Value* frame);
    Value computeRarely(const Expr& expr, Value* frame);
    Value binary(const Expr& expr, Value* frame);
    Value function(const Expr& expr, Value* frame);
    Value collection(const Expr& expr, Value* frame);
    Value field(const Expr& expr, Value* frame);
    Value history(const Expr& expr, Value* frame);
    Value call(const Expr& expr, Value* frame);
    Value aggregate(const Expr& expr, Value* frame);
    Value random(double low, double high);

    std::int64_t work_ = 0;
    double diceTurn_ = -1;
    Hash dice_ = 0;
};

/// Gives a variable another value until the end of the scope.
template <class Held> class Scoped {
public:
    Scoped(Held& variable, std::type_identity_t<Held> value)
        : variable_(variable), before_(std::exchange(variable, value)) {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = before_; }

private:
    Held& variable_;
    Held before_;
};

} // namespace befall
