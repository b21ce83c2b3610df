#include "runtime/world/arithmetic.h"
#include "runtime/world/effects.h"

#include <cstring>

namespace befall {
namespace {

/// One call of a program. Only Opcode::Call nests, and no deeper than limits::nesting.
/// If `watching`, each read is noted for the evaluator's reaction.
template <bool watching> class Interpreter {
public:
    /// Only a program of effects, which needs `effects`, writes to the locals. Without `registers`, it finds its own.
    [[gnu::flatten, gnu::noinline]] static Value
    execute(Evaluator& evaluator, const Program& program, std::size_t first, const Value* locals, Effects* effects,
            Value* registers = nullptr) { // NOLINT(readability-non-const-parameter)
        std::array<Value, 48> few;        // each is written before it is read
        if (!registers && program.registerCount > few.size())
            return executeLarge(evaluator, program, first, locals, effects);
        return Interpreter(evaluator, program, locals, registers ? registers : few.data(), effects).run(first);
    }

private:
    /// A loop keeps its span of entities in registers.
    static constexpr std::size_t entitiesSize = sizeof(std::span<const Index>);

    [[gnu::noinline, gnu::cold]] static Value executeLarge(Evaluator& evaluator, const Program& program,
                                                           std::size_t first, const Value* locals, Effects* effects) {
        std::vector<Value> many(program.registerCount);
        return execute(evaluator, program, first, locals, effects, many.data());
    }

    Interpreter(Evaluator& evaluator, const Program& program, const Value* locals, Value* registers, Effects* effects)
        : evaluator_(evaluator), state_(evaluator.state), program_(program), registers_(registers),
          banks_{registers, locals, state_.values.data(), program.constants.data()}, entities_(state_.entities.data()),
          effects_(effects), locals_(const_cast<Value*>(locals)) {} // NOLINT(cppcoreguidelines-pro-type-const-cast)

    Value run(std::size_t first) {
        const Instruction* const code = program_.instructions.data();
        Value* const registers = registers_;
        for (const Instruction* next = code + first;;) {
            const Instruction& now = *next++;
            const auto give = [&](Value result) { registers[now.to] = result; };
            const auto jumpIf = [&](bool jumps) {
                if (jumps) next = code + now.to;
            };
            const auto test = [&](bool verdict) { jumpIf(verdict == now.flag); };
            switch (now.opcode) {
#define BEFALL_CASE(name, ...)                                                                                         \
    case Opcode::name: give(calculate<Op::name>(now)); break;
                BEFALL_CALCULATIONS(BEFALL_CASE)
#undef BEFALL_CASE
            case Opcode::Move: give(a(now)); break;
            case Opcode::Text: give(state_.strings.intern(program_.texts[now.b])); break;
            case Opcode::Present: give(present(a(now))); break;
            case Opcode::Field: give(field(now, now.b)); break;
            case Opcode::Keyed: give(keyed(now)); break;
            case Opcode::EnumField: give(evaluator_.schema.enumFields[now.b + indexOf(a(now))]); break;
            case Opcode::Fit: give(now.fit(a(now))); break;
            case Opcode::Accumulate: give(registers_[now.to] + a(now)); break;
            case Opcode::MakeSet:
            case Opcode::Union:
            case Opcode::Difference: give(makeSet(now)); break;
            case Opcode::Random: give(random(now)); break;
            case Opcode::Pick: give(pick(now)); break;
            case Opcode::Noise: give(noiseAt(state_.seed, a(now), b(now))); break;
            case Opcode::Times: give(markOf(now).count); break;
            case Opcode::TurnsSince: give(turnsSince(markOf(now))); break;
            case Opcode::Jump: jumpIf(true); break;
            case Opcode::TestRange: test(now.covers(a(now))); break;
            case Opcode::TestField: test(now.covers(field(now, now.b))); break;
            case Opcode::TestFieldHas: test(has(field(now, now.b), now.low)); break;
            case Opcode::TestFieldIs: test(field(now, indexOf(now.low)) == b(now)); break;
            case Opcode::TestHas: test(has(a(now), b(now))); break;
            case Opcode::TestLess: test(a(now) < b(now)); break;
            case Opcode::TestEqual: test(a(now) == b(now)); break;
            case Opcode::TestSame: test(present(a(now)) == present(b(now))); break;
            case Opcode::TestText: test(state_.strings.at(a(now)) == program_.texts[now.b]); break;
            case Opcode::TestBroken: test(evaluator_.rules.event(now.b).broken); break;
            case Opcode::OverKind:
                beginKind(now);
                jumpIf(true);
                break;
            case Opcode::OverRange:
                beginRange(now);
                jumpIf(true);
                break;
            case Opcode::OverSet:
                registers[now.a + 2] = b(now);
                registers[now.a + 1] = 0;
                jumpIf(true);
                break;
            case Opcode::OverGathered: beginGathering(registers_ + now.a); break;
            case Opcode::NextOfKind: jumpIf(nextOfKind(now)); break;
            case Opcode::NextInRange: jumpIf(nextInRange(now)); break;
            case Opcode::NextInSet: jumpIf(nextInSet(now)); break;
            case Opcode::NextGathered: jumpIf(nextGathered(now)); break;
            case Opcode::EndOfKind: --evaluator_.scans; break;
            case Opcode::Gather: effects_->gathered.push_back(a(now)); break;
            case Opcode::Call: give(call(now)); break;
            case Opcode::Return: return a(now);
            case Opcode::SetLocal: locals_[now.to] = a(now); break;
            case Opcode::Change: change(now); break;
            case Opcode::Command: command(now); break;
            }
        }
    }

    using Entities = std::span<const Index>;
    static_assert(sizeof(Entities) <= 2 * sizeof(Value));

    Value read(Bank bank, Index index) {
        if (watching && bank == Bank::Variable) evaluator_.noteCell(index);
        return banks_[static_cast<std::size_t>(bank)][index];
    }
    Value a(const Instruction& now) { return read(now.aBank, now.a); }
    Value b(const Instruction& now) { return read(now.bBank, now.b); }

    /// Before what may fault or pass a limit. A formula that gives a value leaves the blame with its user.
    [[gnu::noinline]] void blame(const Instruction& now) {
        if (const Origin* origin = program_.originAt(&now)) evaluator_.origin = origin;
    }
    [[gnu::cold, gnu::noinline]] Value fail(const Instruction& now, MessageId words = tooLarge) {
        blame(now);
        evaluator_.fault(words);
        return 0;
    }

    template <Op op> Value calculate(const Instruction& now) {
        constexpr Operation row = calculation(op);
        const Value result = row.result(a(now), row.most > 1 ? b(now) : 0);
        if (!row.canFail || std::abs(result) <= limits::number) return result;
        return fail(now, std::isnan(result) ? row.ifNoResult : tooLarge);
    }

    [[nodiscard]] bool has(Value set, Value member) const { return sets::has(state_.strings.at(set), indexOf(member)); }

    Value present(Value number) {
        const Entity& entity = entities_[indexOf(number)];
        if (entity.status == Entity::Status::Gone) return 0;
        if (watching) noteOf(entity.presenceCell(), evaluator_.schema.kinds[entity.kind].firstTopic);
        return number;
    }
    Value field(const Instruction& now, Index slot) {
        const Index number = indexOf(a(now));
        if (watching) present(number);
        const Entity& entity = entities_[number];
        if (entity.status == Entity::Status::Gone) return fail(now, translatable("A field was read through none."));
        if (watching) noteOf(entity.firstCell + slot, evaluator_.schema.kinds[entity.kind].topicOf(slot));
        return banks_[static_cast<std::size_t>(Bank::Variable)][entity.firstCell + slot];
    }
    [[gnu::noinline]] Value keyed(const Instruction& now) {
        const Place place{indexOf(present(a(now))), indexOf(now.low), keyOf(b(now), now.flag)};
        if (now.high != 0 && place.entity == 0) return fail(now, translatable("A field was read through none."));
        if (place.key == 0) return fail(now, noneAsKey);
        if (watching && place.entity == 0) evaluator_.noteCell(place.slot);
        if (watching && place.entity != 0)
            noteOf(state_.cellOf(place), evaluator_.schema.kinds[entities_[place.entity].kind].topicOf(place.slot));
        return state_.at(place);
    }

    void noteOf(Index cell, Index topic) {
        if (evaluator_.scans > 0)
            evaluator_.noteTopic(topic);
        else
            evaluator_.noteCell(cell);
    }

    [[gnu::noinline]] Value makeSet(const Instruction& now) {
        blame(now);
        std::string set;
        if (now.opcode == Opcode::MakeSet)
            for (const Value member : std::span(registers_ + now.a, now.b)) sets::add(set, indexOf(member));
        else if (now.opcode == Opcode::Union)
            set = sets::united(state_.strings.at(a(now)), state_.strings.at(b(now)));
        else
            set = sets::without(state_.strings.at(a(now)), state_.strings.at(b(now)));
        return evaluator_.keepSet(set);
    }

    [[gnu::noinline]] Value random(const Instruction& now) {
        const Value low = std::ceil(a(now));
        const Value high = std::floor(b(now));
        if (low > high) return fail(now, translatable("random has no whole number between its two values."));
        return wholeBetween(low, high, evaluator_.roll(evaluator_.randomKey, evaluator_.randomEntity));
    }

    [[gnu::noinline]] Value pick(const Instruction& now) {
        if (a(now) > 0) return wholeBetween(1, a(now), evaluator_.roll(evaluator_.randomKey, evaluator_.randomEntity));
        return now.flag ? 0 : fail(now, translatable("pick has nothing to pick from."));
    }

    [[gnu::noinline]] Mark markOf(const Instruction& now) {
        const Index entity = now.flag ? indexOf(a(now)) : 0;
        evaluator_.noteMark(entity, now.b);
        return now.flag && entity == 0 ? Mark{} : state_.markOf(entity, now.b);
    }
    Value turnsSince(const Mark& mark) {
        return mark.count == 0 ? turnsSinceNever : read(Bank::Variable, turnSlot) - mark.lastTurn;
    }

    void spend(const Instruction& now, std::int64_t work) {
        if (!evaluator_.canSpend(work)) [[unlikely]]
            blame(now);
        evaluator_.spend(work);
    }

    [[gnu::noinline]] void beginKind(const Instruction& now) {
        Value* const loop = registers_ + now.a;
        const auto* few = now.flag ? evaluator_.referrersOf(now.b, indexOf(now.low), indexOf(loop[0])) : nullptr;
        const Entities members = few ? *few : evaluator_.livingOf(now.b);
        std::memcpy(loop + 1, &members, entitiesSize);
        ++evaluator_.scans;
    }
    [[gnu::noinline]] void beginRange(const Instruction& now) {
        Value* const loop = registers_ + now.a;
        const Value last = std::floor(b(now));
        loop[1] = std::ceil(loop[0]);
        loop[2] = std::max(0.0, last - loop[1] + 1);
        spend(now, static_cast<std::int64_t>(loop[2]));
    }
    void beginGathering(Value* loop) { loop[1] = loop[2] = sizeOf(effects_->gathered); }
    bool enter(const Instruction& now, Value member) {
        registers_[now.a] = member;
        spend(now, now.flag ? 1 : 0);
        return true;
    }
    /// Drops those that fail the loop's first test, which is quicker than going round for each.
    template <class Test> void passOver(Entities& left, const Instruction& next, Index slot, Test verdict) {
        const Instruction& filter = program_.instructions[next.to];
        if (&program_.instructions[filter.to] != &next) return;
        if (watching) evaluator_.noteTopic(evaluator_.schema.kinds[next.b].topicOf(slot));
        const Value* const column = state_.values.data() + slot;
        auto passing = left.begin();
        while (passing != left.end() && verdict(column[entities_[*passing].firstCell]) == filter.flag) ++passing;
        spend(next, next.flag ? passing - left.begin() : 0);
        left = {passing, left.end()};
    }
    bool nextOfKind(const Instruction& now) {
        Entities left;
        std::memcpy(static_cast<void*>(&left), registers_ + now.a + 1, entitiesSize);
        if (const Instruction& filter = program_.instructions[now.to];
            filter.aBank == Bank::Register && filter.a == now.a && !left.empty()) {
            if (filter.opcode == Opcode::TestField)
                passOver(left, now, filter.b, [&](Value own) { return filter.covers(own); });
            else if (filter.opcode == Opcode::TestFieldIs)
                passOver(left, now, indexOf(filter.low), [wanted = b(filter)](Value own) { return own == wanted; });
        }
        if (left.empty()) return false;
        const Entities rest = left.subspan(1);
        std::memcpy(registers_ + now.a + 1, &rest, entitiesSize);
        return enter(now, left.front());
    }
    bool nextInRange(const Instruction& now) {
        Value* const loop = registers_ + now.a;
        if (loop[2] == 0) return false;
        --loop[2];
        return enter(now, loop[1]++);
    }
    bool nextInSet(const Instruction& now) {
        Value* const loop = registers_ + now.a;
        const Index member = sets::next(state_.strings.at(loop[2]), indexOf(loop[1]));
        loop[1] = member + 1.0;
        return member != noIndex && enter(now, member);
    }
    [[gnu::noinline]] bool nextGathered(const Instruction& now) {
        Value* const loop = registers_ + now.a;
        std::vector<Value>& gathered = effects_->gathered;
        while (indexOf(loop[1]) < gathered.size()) {
            const Value member = gathered[indexOf(loop[1]++)];
            if (now.b == 0 || state_.isAlive(indexOf(member))) return enter(now, member);
        }
        gathered.resize(indexOf(loop[2]));
        return false;
    }

    [[gnu::noinline]] Value call(const Instruction& now) {
        blame(now);
        const Formula& formula = evaluator_.schema.formulas[now.b];
        Value* const locals = registers_ + now.a;
        evaluator_.spend(now.flag ? formula.program()->work : 1);
        if (formula.external)
            if (const std::optional<Value> answer = evaluator_.askGame(formula, locals)) return *answer;
        const Origin* const own = evaluator_.origin;
        const Value result = execute(evaluator_, *formula.program(), 0, locals, effects_,
                                     locals + std::max<Index>(formula.frameSize, 1));
        evaluator_.origin = own;
        findState();
        return result;
    }

    void change(const Instruction& now) {
        const Value result = (state_.values[now.to] * now.low) + (a(now) * now.high);
        if (!state_.timers.empty() && now.flag) state_.stopTimers({0, now.to});
        if (now.b != 0 && !state_.timedChanges.empty()) effects_->cancelTimedChanges(now.to);
        effects_->writeVariable(now.to, std::abs(result) <= limits::number ? result : fail(now));
    }
    void command(const Instruction& now) {
        const auto& [statement, origin] = program_.commands[now.b];
        evaluator_.origin = origin;
        effects_->perform(*statement, registers_ + now.a, locals_);
        findState();
    }
    /// A new entity may have moved them.
    void findState() {
        banks_[static_cast<std::size_t>(Bank::Variable)] = state_.values.data();
        entities_ = state_.entities.data();
    }

    Evaluator& evaluator_;
    State& state_;
    const Program& program_;
    Value* registers_;
    std::array<const Value*, 4> banks_;
    const Entity* entities_;
    Effects* effects_;
    Value* locals_;
};

} // namespace

Value Evaluator::execute(const Program& program, std::size_t first, const Value* locals, Effects* effects) {
    return watch == noIndex ? Interpreter<false>::execute(*this, program, first, locals, effects)
                            : Interpreter<true>::execute(*this, program, first, locals, effects);
}

} // namespace befall
