#pragma once

#include "runtime/world/journal.h"

namespace befall {

class Effects;

inline constexpr MessageId noneAsKey = translatable("A key was none.");

/// Thrown when play passes a limit. It ends the playthrough.
struct Runaway : NoticeError {
    using NoticeError::NoticeError;
};

/// A role or a parameter that a `draw`, or the game, gives to each event that has one of this name.
struct Binding {
    std::string name;
    Type type;
    Value value = 0;
};

struct PoolRun {
    Index pool = 0;
    std::span<const Binding> bindings = {};
};

/// Runs programs against a state. Those of values and conditions change nothing that play depends on.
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
    Index watch = noIndex;            ///< the reaction on whose behalf reads are noted
    int scans = 0;                    ///< how many searches through a kind are under way
    const PoolRun* poolRun = nullptr; ///< while a pool looks at its events
    Hash randomKey = 0;
    Index randomEntity = 0;
    std::uint64_t faultCount = 0;
    Index stoppedAt = 0; ///< after Gate::When, which condition it was; a choice's requirements follow its `when`

    /// `locals` may be null where none are in scope.
    [[gnu::always_inline]] Value eval(const Code& code, const Value* locals = nullptr) {
        origin = &code.origin;
        return code.program ? execute(*code.program, 0, locals) : code.expr.value;
    }
    Value eval(const Code& code, const Frame& frame) { return eval(code, frame.data()); }
    /// If not, `stoppedAt` tells which did not.
    [[gnu::always_inline]] bool holds(const Conditions& conditions, const Value* locals = nullptr) {
        stoppedAt = firstFailing(conditions, locals);
        return stoppedAt == noIndex;
    }
    [[gnu::always_inline]] bool holds(const Conditions& conditions, const Frame& frame) {
        return holds(conditions, frame.data());
    }
    void run(const Program& program, Frame& frame, Effects& effects) {
        origin = program.origins.back().second;
        spend(program.work);
        execute(program, 0, frame.data(), &effects);
    }
    /// Keeps to the wordings in `kept`, and adds any other that it picks. Only if it `counts` does that use them up.
    Speech say(const Passages& passages, const Frame& frame, Wordings& kept, bool counts = false);

    [[gnu::cold]] void fault(MessageId message);
    /// Gives 0, with a fault, for a result beyond ±2^53.
    Value bounded(double result) {
        if (std::abs(result) <= limits::number) return result;
        fault(tooLarge);
        return 0;
    }
    [[nodiscard]] bool canSpend(std::int64_t work) const { return work_ + work <= limits::work; }
    void spend(std::int64_t work) {
        work_ += work;
        if (work_ > limits::work) overwork();
    }

    /// A fraction for the next roll of `what` by this entity.
    [[gnu::always_inline]] double roll(Hash what, Index entity) {
        ++state.rollsMade;
        return fractionOf(rollBits(what, entity, state.countRoll(entity, what)));
    }
    /// What that roll would be.
    double peekRoll(Hash what, Index entity) {
        return fractionOf(rollBits(what, entity, state.rollCount(entity, what)));
    }
    [[nodiscard, gnu::always_inline]] Hash rollBits(Hash what, Index entity, Index count) {
        if (diceTurn_ != state.turn()) {
            diceTurn_ = state.turn();
            dice_ = diceOf(state.seed ^ state.luck, diceTurn_);
        }
        return rollOf(dice_, what, state.entities[entity].key, count);
    }

    void noteCell(Index cell) const {
        if (watch != noIndex) state.watches.readCell(watch, cell);
    }
    void noteTopic(Index topic) const {
        if (watch != noIndex) state.watches.readTopic(watch, topic);
    }
    void noteMark(Index entity, Index key) const;
    const std::vector<Index>& livingOf(Index kind);
    /// So many are searched sooner than they are indexed.
    static constexpr std::size_t fewEntities = 32;
    /// The living whose field holds `target`. Null if a search through them all does as well.
    const std::vector<Index>* referrersOf(Index kind, Index field, Index target);
    /// Nothing if the stand-in is to answer.
    std::optional<Value> askGame(const Formula& formula, const Value* arguments);
    /// Interns a set. A new one takes memory, and so costs work.
    Value keepSet(const std::string& set);

protected:
    void forgetWork() { work_ = 0; }

private:
    [[noreturn]] static void overwork();
    Value execute(const Program& program, std::size_t first, const Value* locals, Effects* effects = nullptr);
    bool isSaid(const Passage& passage, const Frame& frame);
    const Passage* wordingOf(const Passage& passage, const Frame& frame, Wordings& kept, bool counts);

    [[gnu::always_inline]] Index firstFailing(const Conditions& conditions, const Value* locals) {
        if (watch != noIndex) return conditions.program ? indexOf(execute(*conditions.program, 0, locals)) : noIndex;
        const Value* const values = state.values.data();
        for (const Instruction& test : conditions.plain) {
            bool verdict = false;
            if (test.opcode == Opcode::TestRange) {
                verdict = test.covers(values[test.a]);
            } else {
                const Entity& owner = state.entities[indexOf(locals[test.a])];
                if (owner.status == Entity::Status::Gone) return indexOf(execute(*conditions.program, 0, locals));
                const Value value = values[owner.firstCell + test.b];
                verdict = test.opcode == Opcode::TestField ? test.covers(value)
                                                           : sets::has(state.strings.at(value), indexOf(test.low));
            }
            if (verdict == test.flag) return test.to - conditions.firstExit;
        }
        return conditions.isAllPlain ? noIndex : indexOf(execute(*conditions.program, conditions.plain.size(), locals));
    }

    std::int64_t work_ = 0;
    double diceTurn_ = -1;
    Hash dice_ = 0;
};

/// Gives a variable another value until the end of the scope.
template <class Held> class Scoped {
public:
    Scoped(Held& variable, std::type_identity_t<Held> value) : variable_(variable), before_(variable) {
        variable = value;
    }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = before_; }

private:
    Held& variable_;
    Held before_;
};

} // namespace befall
