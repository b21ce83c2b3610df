#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {
namespace {

bool changesNumber(const Statement& statement) {
    return statement.verb == Verb::Assign && statement.target.op == Op::Variable && statement.target.type.isNumeric();
}

} // namespace

void Engine::run(const std::vector<Effect>& effects, Frame& frame) {
    for (const Effect& effect : effects) {
        origin = &effect.origin;
        if (const auto& [slot, factor, term] = effect.adjustment; slot != noIndex) {
            spend(1);
            writeVariable(slot, bounded((state.values[slot] * factor) + term));
        } else if (const Statement& statement = effect.statement; changesNumber(statement)) {
            spend(1);
            if (statement.condition && valueOf(statement.condition, frame) == 0) continue;
            const Value operand = valueOf(statement.value, frame);
            const Index target = statement.target.index;
            writeVariable(target, bounded(applied(statement.assignment, state.values[target], operand)));
        } else {
            run(statement, frame);
        }
    }
}

[[gnu::noinline]] void Engine::run(const Statement& statement, Frame& frame) {
    spend(1);
    if (statement.verb != Verb::For && statement.condition && valueOf(statement.condition, frame) == 0) {
        if (statement.slot != noIndex) frame[statement.slot] = 0;
        return;
    }
    switch (statement.verb) {
    case Verb::Assign: assign(statement, frame); break;
    case Verb::Let: frame[statement.slot] = valueOf(statement.value, frame); break;
    case Verb::Do: runFormula(statement, frame); break;
    case Verb::Fire: fire(statement, frame); break;
    case Verb::Cancel: cancel(statement, frame); break;
    case Verb::Draw: draw(statement, frame); break;
    case Verb::Spawn: spawn(statement, frame); break;
    case Verb::Remove: remove(indexOf(valueOf(statement.value, frame))); break;
    case Verb::For: loop(statement, frame); break;
    case Verb::Emit: emitSignal(statement, frame); break;
    case Verb::End: ending_ = true; break;
    }
}

Value Engine::combined(const Statement& statement, Value before, Value operand) {
    if (statement.assignment == Assignment::Set) return operand;
    const bool adds = statement.assignment == Assignment::Add;
    if (statement.target.type.is(Type::Base::Set)) {
        const StringPool& strings = state.strings;
        return keepSet(adds ? sets::united(strings.at(before), strings.at(operand))
                            : sets::without(strings.at(before), strings.at(operand)));
    }
    return bounded(applied(statement.assignment, before, operand));
}

void Engine::assign(const Statement& statement, Frame& frame) {
    const Expr& target = statement.target;
    const Value operand = valueOf(statement.value, frame);
    if (target.op == Op::Local) {
        frame[target.index] = combined(statement, frame[target.index], operand);
        return;
    }
    const Place place{target.op == Op::Field ? indexOf(eval(target.args[0], frame.data())) : 0, target.index};
    if (target.op == Op::Field && place.entity == 0) {
        fault("A field was written through none.");
        return;
    }
    if (!target.type.isNumeric() && (statement.duration || !state.timers.empty()))
        retime(statement, place, operand, frame);
    write(place, combined(statement, state.at(place), operand));
}

// A flag is timed as a set whose one member is 0.
void Engine::retime(const Statement& statement, Place place, Value operand, Frame& frame) {
    const bool isSet = statement.target.type.is(Type::Base::Set);
    if (!statement.duration && statement.assignment == Assignment::Set) {
        state.stopTimers(place);
        return;
    }
    const double end = state.turn() + std::max(0.0, std::round(valueOf(statement.duration, frame)));
    for (const Index member : isSet ? sets::members(state.strings.at(operand)) : std::vector<Index>{0}) {
        const auto timer = state.timers.find({place, member});
        const bool held = isSet ? sets::has(state.strings.at(state.at(place)), member) : state.at(place) != 0;
        if (!statement.duration) {
            if (timer != state.timers.end()) state.timers.erase(timer);
        } else if (timer != state.timers.end()) {
            timer->second = std::max(timer->second, end);
        } else if (!held) {
            state.timers.emplace(std::pair{place, member}, end);
            countWaiting();
        }
    }
}

[[gnu::noinline]] void Engine::write(Place place, Value value) {
    value = state.variableAt(schema, place).fit(value);
    const Index cell = state.cellOf(place);
    const Value before = std::exchange(state.values[cell], value);
    if (before == value) return;
    state.watches.cellChanged(cell);
    if (place.entity != 0)
        state.watches.topicChanged(schema.kinds[state.entities[place.entity].kind].firstTopic + 1 + place.slot);
    if (recording_ && isFirstChange(place)) entry_.changes.push_back({place, before, value});
}

// Whether the value changes is as good as random, so that is asked only if someone cares.
inline void Engine::writeVariable(Index slot, Value value) {
    if (recording_ || !state.watches.isEmpty())
        write({0, slot}, value);
    else
        state.values[slot] = schema.variables[slot].fit(value);
}

// Most entries change a few places, for which a search is quicker than a set.
bool Engine::isFirstChange(Place place) {
    constexpr std::size_t searched = 8;
    const auto first = std::span(entry_.changes).first(std::min(searched, entry_.changes.size()));
    if (std::ranges::find(first, place, &Change::place) != first.end()) return false;
    return first.size() < searched || changedCells_.insert(state.cellOf(place)).second;
}

void Engine::store(Place place, Value value) {
    state.stopTimers(place);
    write(place, value);
}

void Engine::runFormula(const Statement& statement, Frame& frame) {
    const Formula& formula = schema.formulas[statement.index];
    Frame own(formula.frameSize);
    for (const auto& argument : statement.arguments)
        own[argument.index] = formula.params[argument.index].fit(eval(argument.value, frame.data()));
    const Scoped resume(origin, origin);
    run(formula.effects, own);
}

void Engine::loop(const Statement& statement, Frame& frame) {
    if (!statement.value) return;
    std::vector<Value> members = membersOf(*statement.value, frame.data());
    if (statement.condition) {
        std::erase_if(members, [&](Value member) {
            spend(1);
            frame[statement.slot] = member;
            return valueOf(statement.condition, frame) == 0;
        });
    }
    for (const Value member : members) {
        if (statement.value->op == Op::AllOfKind && !state.isAlive(indexOf(member))) continue;
        frame[statement.slot] = member;
        run(statement.body[0], frame);
    }
}

void Engine::emitSignal(const Statement& statement, Frame& frame) {
    spend(limits::workToAllocate);
    Signal signal{&statement, {}};
    for (const auto& argument : statement.arguments) signal.values.push_back(eval(argument.value, frame.data()));
    if (recording_) entry_.emitted.push_back(std::move(signal));
}

} // namespace befall
