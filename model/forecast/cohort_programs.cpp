#include "model/forecast/cohort.h"

namespace befall {

/// One call of a program. The runs that are furthest back go first, and the others are parked until those get there.
class Cohort::Interpreter {
public:
    Interpreter(Cohort& cohort, const Program& program, const Lanes& lanes, Column* locals, Column* registers)
        : cohort_(cohort), program_(program), locals_(locals), registers_(registers), lanes_(lanes) {}

    void run(std::size_t next, Column& out) {
        while (true) {
            if (!parked_.empty() && parked_.begin()->first < next && !lanes_.empty()) {
                parked_[next].add(lanes_); // they have left a loop that others go round again
                lanes_.clear();
            }
            if (!parked_.empty() && (lanes_.empty() || parked_.begin()->first == next)) {
                next = parked_.begin()->first;
                lanes_.add(parked_.begin()->second);
                parked_.erase(parked_.begin());
            }
            if (lanes_.empty()) return;
            carryOut(program_.instructions[next++], out);
            if (hasFaulted_) cohort_.spend();
        }
    }

private:
    [[nodiscard]] Source read(Bank bank, Index index) const {
        if (bank == Bank::Constant) return Source(&program_.constants[index]);
        if (bank == Bank::Variable) return cohort_.values_[index];
        return bank == Bank::Local ? locals_[index] : registers_[index];
    }

    template <class Make> void fill(Column& out, Make make) {
        for (const Lane lane : lanes_) out[lane] = make(lane);
    }
    /// What is beyond the limit, or no number, is a fault and gives 0.
    template <class Make, class Fit> void fillBounded(Column& out, Make make, Fit fit) {
        for (const Lane lane : lanes_) {
            const Value result = make(lane);
            out[lane] = fit(std::abs(result) <= limits::number ? result : fault(lane));
        }
    }
    [[gnu::cold, gnu::noinline]] Value fault(Lane lane) {
        cohort_.faulted_[lane] = true;
        hasFaulted_ = true;
        return 0;
    }
    template <class Test> void jumpIf(const Instruction& now, Test jumps) {
        const Lanes jumping = lanes_.keepIf([&](Lane lane) { return !jumps(lane); });
        if (!jumping.empty()) parked_[now.to].add(jumping);
    }
    template <class Test> void test(const Instruction& now, Test verdict) {
        jumpIf(now, [&, flag = now.flag](Lane lane) { return verdict(lane) == flag; });
    }

    template <Op op> void calculate(Column& out, Source a, Source b) {
        constexpr auto compute = calculation(op).result; // so that it is inlined
        const auto result = [=](Lane lane) { return compute(a[lane], b[lane]); };
        calculation(op).canFail ? fillBounded(out, result, std::identity()) : fill(out, result);
    }

    void carryOut(const Instruction now, Column& out) {
        const Source a = read(now.aBank, now.a);
        const auto b = [&] { return read(now.bBank, now.b); };
        switch (now.opcode) {
#define BEFALL_CASE(name, ...)                                                                                         \
    case Opcode::name: calculate<Op::name>(registers_[now.to], a, b()); break;
            BEFALL_CALCULATIONS(BEFALL_CASE)
#undef BEFALL_CASE
        case Opcode::Move: fill(registers_[now.to], [&](Lane lane) { return a[lane]; }); break;
        case Opcode::SetLocal: fill(locals_[now.to], [&](Lane lane) { return a[lane]; }); break;
        case Opcode::EnumField:
            fill(registers_[now.to], [&](Lane lane) { return cohort_.schema_.enumFields[now.b + indexOf(a[lane])]; });
            break;
        case Opcode::Keyed:
            if (now.flag || now.high != 0) throw Unfit();
            fill(registers_[now.to], [&, key = b()](Lane lane) {
                return cohort_.values({0, indexOf(now.low), keyOf(key[lane], false)})[lane];
            });
            break;
        case Opcode::Fit: fill(registers_[now.to], [&](Lane lane) { return now.fit(a[lane]); }); break;
        case Opcode::Random: random(registers_[now.to], a, b()); break;
        case Opcode::Pick: pick(now, a); break;
        case Opcode::Accumulate:
            fill(registers_[now.to], [&](Lane lane) { return registers_[now.to][lane] + a[lane]; });
            break;
        case Opcode::OverRange: beginRange(now, b()); break;
        case Opcode::NextInRange: nextInRange(now); break;
        case Opcode::OverGathered: beginGathering(registers_ + now.a); break;
        case Opcode::Gather:
            for (const Lane lane : lanes_) cohort_.gathered_[lane].push_back(a[lane]);
            break;
        case Opcode::NextGathered: nextGathered(now); break;
        case Opcode::Noise:
            fill(registers_[now.to], [&, y = b(), seed = cohort_.plan_.start.seed + cohort_.firstRun_](Lane lane) {
                return noiseAt(seed + lane, a[lane], y[lane]);
            });
            break;
        case Opcode::Times:
        case Opcode::TurnsSince: readHistory(now); break;
        case Opcode::Jump: jumpIf(now, [](Lane /*lane*/) { return true; }); break;
        case Opcode::TestRange: test(now, [&](Lane lane) { return now.covers(a[lane]); }); break;
        case Opcode::TestLess: test(now, [&, right = b()](Lane lane) { return a[lane] < right[lane]; }); break;
        case Opcode::TestEqual: test(now, [&, right = b()](Lane lane) { return a[lane] == right[lane]; }); break;
        case Opcode::TestBroken:
            test(now, [broken = cohort_.rules_.event(now.b).broken](Lane) { return broken; });
            break;
        case Opcode::Call: call(now); break;
        case Opcode::Return:
            fill(out, [&](Lane lane) { return a[lane]; });
            lanes_.clear();
            break;
        case Opcode::Change: change(now, a); break;
        case Opcode::Command: cohort_.perform(*program_.commands[now.b].first, registers_ + now.a, lanes_); break;
        default: throw Unfit();
        }
    }

    void random(Column& out, Source low, Source high) {
        Lanes rolling = lanes_;
        for (const Lane lane : rolling.keepIf([&](Lane own) { return std::ceil(low[own]) <= std::floor(high[own]); }))
            out[lane] = fault(lane);
        Column rolled;
        cohort_.roll(cohort_.rolling_, NodeHistory::ForRandom, rolling, rolled);
        for (const Lane lane : rolling)
            out[lane] = wholeBetween(std::ceil(low[lane]), std::floor(high[lane]), rolled[lane]);
    }

    void pick(const Instruction& now, Source count) {
        if (now.flag) throw Unfit();
        constexpr Value first = 1;
        random(registers_[now.to], Source(&first), count);
    }

    void beginRange(const Instruction& now, Source last) {
        Column* const loop = registers_ + now.a;
        Value longest = 0;
        for (const Lane lane : lanes_) {
            const Value end = std::floor(last[lane]);
            loop[1][lane] = std::ceil(loop[0][lane]);
            loop[2][lane] = std::max(0.0, end - loop[1][lane] + 1);
            longest = std::max(longest, loop[2][lane]);
        }
        cohort_.spend(indexOf(std::min<Value>(longest, limits::work)));
        jumpIf(now, [](Lane /*lane*/) { return true; });
    }
    void nextInRange(const Instruction& now) {
        cohort_.spend();
        jumpIf(now, [loop = registers_ + now.a](Lane lane) {
            if (loop[2][lane] == 0) return false;
            --loop[2][lane];
            loop[0][lane] = loop[1][lane]++;
            return true;
        });
    }
    void beginGathering(Column* loop) {
        for (const Lane lane : lanes_) loop[1][lane] = loop[2][lane] = sizeOf(cohort_.gathered_[lane]);
    }
    void nextGathered(const Instruction& now) {
        cohort_.spend();
        jumpIf(now, [&, loop = registers_ + now.a](Lane lane) {
            std::vector<Value>& gathered = cohort_.gathered_[lane];
            const bool hasMore = indexOf(loop[1][lane]) < gathered.size();
            if (hasMore)
                loop[0][lane] = gathered[indexOf(loop[1][lane]++)];
            else
                gathered.resize(indexOf(loop[2][lane]));
            return hasMore;
        });
    }

    void readHistory(const Instruction& now) {
        const std::vector<NodeHistory::Mark>& marks = cohort_.histories_[now.b].marks;
        if (now.flag || marks.empty()) throw Unfit();
        fill(registers_[now.to], [&](Lane lane) -> Value {
            const NodeHistory::Mark mark = marks[lane];
            if (now.opcode == Opcode::Times) return mark.count;
            return mark.count == 0 ? turnsSinceNever : cohort_.values_[turnSlot][lane] - mark.lastTurn;
        });
    }

    void call(const Instruction& now) {
        const Formula& formula = cohort_.schema_.formulas[now.b];
        cohort_.spend(1 + formula.program()->work);
        Column* const locals = registers_ + now.a;
        Interpreter(cohort_, *formula.program(), lanes_, locals, locals + std::max<Index>(formula.frameSize, 1))
            .run(0, registers_[now.to]);
    }

    void change(const Instruction& now, Source operand) {
        if (const auto timer = cohort_.timers_.find(now.to); timer != cohort_.timers_.end())
            fill(timer->second, [](Lane /*lane*/) { return -1; });
        if (now.b != 0 && !cohort_.timedChanges_.empty())
            for (const Lane lane : lanes_) cohort_.timedChanges_[lane].cancel({0, now.to});
        Column& column = cohort_.values_[now.to];
        const Variable& variable = cohort_.schema_.variables[now.to];
        // Copies stay in registers, since no write to the column can change them.
        const Instruction bounds{.flag = variable.type.is(Type::Base::Int), .low = variable.min, .high = variable.max};
        fillBounded(
            column,
            [&column, now, operand](Lane lane) { return (column[lane] * now.low) + (operand[lane] * now.high); },
            [bounds](Value value) { return bounds.fit(value); });
    }

    Cohort& cohort_;
    const Program& program_;
    Column* locals_;
    Column* registers_;
    Lanes lanes_;
    bool hasFaulted_ = false;             ///< which costs Engine work
    std::map<std::size_t, Lanes> parked_; ///< by the instruction at which they go on
};

void Cohort::execute(const Program& program, std::size_t first, const Lanes& lanes, Column& out) {
    constexpr Index mostRegisters = 1024;
    if (program.registerCount > mostRegisters) throw Unfit();
    if (program.registerCount >= registers_.size()) registers_.resize(program.registerCount + 1);
    Interpreter(*this, program, lanes, locals_.data(), registers_.data()).run(first, out);
}

Source Cohort::eval(const Code& code, const Lanes& lanes, Column& scratch) {
    if (!code.program) return Source(&code.expr.value);
    execute(*code.program, 0, lanes, scratch);
    return scratch;
}

// A balance test that faults does not hold, and is no fault of the run's.
Lanes Cohort::where(const Code& condition) {
    const Scoped apart(faulted_, {});
    Column scratch;
    Lanes lanes = all_;
    lanes.keepIf(
        [&, truth = eval(condition, all_, scratch)](Lane lane) { return truth[lane] != 0 && !faulted_[lane]; });
    return lanes;
}

Column Cohort::valuesOf(const Code& code, Value ofFault) {
    const Scoped apart(faulted_, {});
    Column scratch;
    Column values{};
    const Source result = eval(code, all_, scratch);
    for (const Lane lane : all_) values[lane] = faulted_[lane] ? ofFault : result[lane];
    return values;
}

// Far enough below Engine's limit that no run can have passed that.
void Cohort::spend(Index work) {
    work_ += work;
    if (work_ > limits::work / (2 * limits::workToAllocate)) throw Unfit();
}

void Cohort::roll(const Node* node, NodeHistory::Purpose purpose, const Lanes& lanes, Column& out, bool counts) {
    const Hash key =
        node ? std::array{node->keys.chance, node->keys.outcome, node->keys.random, node->keys.answer}.at(purpose)
             : hashOf("setup");
    NodeHistory::Rolls& rolls = (node ? histories_[node->place] : histories_.back()).rolls.at(purpose);
    if (rolls.turn != turn_) {
        rolls.turn = turn_;
        rolls.first.reset();
        rolls.further.clear();
    }
    for (const Lane lane : lanes) {
        Index before = 0;
        if (rolls.first[lane]) [[unlikely]] {
            rolls.further.resize(laneCount);
            before = 1U + rolls.further[lane];
            if (counts && ++rolls.further[lane] == 0) throw Unfit();
        } else if (counts) {
            rolls.first[lane] = true;
        }
        out[lane] = fractionOf(rollOf(dice_[lane], key, 0, before));
    }
}

} // namespace befall
