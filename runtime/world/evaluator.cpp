#include "runtime/world/evaluator.h"

#include "runtime/world/arithmetic.h"

namespace befall {
namespace {

constexpr Value truth(bool holds) { return holds ? 1 : 0; }

} // namespace

void Evaluator::overwork() {
    throw Runaway("One step did more than the limit of 50,000,000 units of work, so the playthrough ends.");
}

void Evaluator::fault(std::string_view message) {
    ++faultCount;
    if (!journal) return;
    spend(limits::workToAllocate);
    journal->addFault({state.turn(), origin ? origin->path : "", origin ? origin->source : "", std::string(message)});
}

void Evaluator::noteMark(Index entity, Index key) const {
    if (watch == noIndex) return;
    if (entity == 0 || scans > 0)
        noteTopic(schema.kindTopicCount + key);
    else
        noteCell(state.entities[entity].marksCell());
}

void Evaluator::notePresence(Index entity) const {
    if (watch == noIndex) return;
    if (scans > 0)
        noteTopic(schema.kinds[state.entities[entity].kind].firstTopic);
    else
        noteCell(state.entities[entity].presenceCell());
}

const std::vector<Index>& Evaluator::livingOf(Index kind) {
    constexpr std::int64_t movedForOneUnit = 256;
    if (!state.departed[kind].empty()) spend(state.closeRanks(kind) / movedForOneUnit);
    noteTopic(schema.kinds[kind].firstTopic);
    return state.living[kind];
}

Value Evaluator::keepSet(const std::string& set) {
    const std::size_t before = state.strings.size();
    const Value place = state.strings.intern(set);
    spend(state.strings.size() > before ? limits::workToAllocate + (std::ssize(set) / 2) : std::ssize(set) / 32);
    return place;
}

// Arithmetic and comparisons are kept apart from the rest, whose needs would make every call dearer.
Value Evaluator::compute(const Expr& expr, Value* frame) {
    if (expr.op == Op::Local) return frame[expr.index];
    if (expr.op < Op::Add || expr.op > Op::GreaterOrEqual) return computeRarely(expr, frame);
    const Value left = eval(expr.args[0], frame);
    const Value right = eval(expr.args[1], frame);
    if (expr.op == Op::Add) return bounded(left + right);
    switch (expr.op) {
    case Op::Subtract: return bounded(left - right);
    case Op::Multiply: return bounded(left * right);
    case Op::Equal: return truth(left == right);
    case Op::NotEqual: return truth(left != right);
    case Op::Less: return truth(left < right);
    case Op::LessOrEqual: return truth(left <= right);
    case Op::Greater: return truth(left > right);
    case Op::GreaterOrEqual: return truth(left >= right);
    default:
        if (right != 0) return expr.op == Op::Divide ? bounded(left / right) : remainderOf(left, right);
        fault("Division by zero.");
        return 0;
    }
}

[[gnu::noinline]] Value Evaluator::computeRarely(const Expr& expr, Value* frame) {
    const std::vector<Expr>& args = expr.args;
    switch (expr.op) {
    case Op::Text: return state.strings.intern(expr.text);
    case Op::Variable: noteCell(expr.index); return state.values[expr.index];
    case Op::Field: return field(expr, frame);
    case Op::EnumField: return schema.enums[args[0].type.of].values[indexOf(eval(args[0], frame))].fields[expr.index];
    case Op::Present: {
        const Index entity = indexOf(eval(args[0], frame));
        if (entity == 0 || state.entities[entity].status == Entity::Status::Gone) return 0;
        notePresence(entity);
        return entity;
    }
    case Op::Negate: return 0 - eval(args[0], frame);
    case Op::Not: return truth(eval(args[0], frame) == 0);
    case Op::And: return truth(eval(args[0], frame) != 0 && eval(args[1], frame) != 0);
    case Op::Or: return truth(eval(args[0], frame) != 0 || eval(args[1], frame) != 0);
    case Op::If: return eval(args[eval(args[0], frame) != 0 ? 1 : 2], frame);
    case Op::OneOf:
    case Op::MakeSet:
    case Op::Min:
    case Op::Max: return collection(expr, frame);
    case Op::Abs:
    case Op::Floor:
    case Op::Ceil:
    case Op::Round:
    case Op::Sqrt:
    case Op::Clamp: return function(expr, frame);
    case Op::Times:
    case Op::TurnsSince: return history(expr, frame);
    case Op::Call: return call(expr, frame);
    case Op::Count:
    case Op::Any:
    case Op::Sum: return aggregate(expr, frame);
    default: return binary(expr, frame);
    }
}

[[gnu::noinline]] Value Evaluator::binary(const Expr& expr, Value* frame) {
    const Value left = eval(expr.args[0], frame);
    const Value right = eval(expr.args[1], frame);
    switch (expr.op) {
    case Op::Has: return truth(sets::has(state.strings.at(left), indexOf(right)));
    case Op::Union: return keepSet(sets::united(state.strings.at(left), state.strings.at(right)));
    case Op::Difference: return keepSet(sets::without(state.strings.at(left), state.strings.at(right)));
    case Op::Random: return random(std::ceil(left), std::floor(right));
    default: return noiseAt(state.seed, left, right);
    }
}

Value Evaluator::random(double low, double high) {
    if (low > high) {
        fault("random has no whole number between its two values.");
        return 0;
    }
    return wholeBetween(low, high, roll(randomKey, randomEntity));
}

[[gnu::noinline]] Value Evaluator::function(const Expr& expr, Value* frame) {
    const Value value = eval(expr.args[0], frame);
    switch (expr.op) {
    case Op::Abs: return std::abs(value);
    case Op::Floor: return std::floor(value);
    case Op::Ceil: return std::ceil(value);
    case Op::Round: return rounded(value);
    case Op::Sqrt:
        if (value >= 0) return std::sqrt(value);
        fault("sqrt of a number below zero.");
        return 0;
    default: {
        const Value low = eval(expr.args[1], frame);
        return std::min(std::max(value, low), eval(expr.args[2], frame));
    }
    }
}

[[gnu::noinline]] Value Evaluator::collection(const Expr& expr, Value* frame) {
    if (expr.op == Op::MakeSet) {
        std::string set;
        for (const Expr& arg : expr.args) sets::add(set, indexOf(eval(arg, frame)));
        return keepSet(set);
    }
    Value first = eval(expr.args[0], frame);
    for (const Expr& arg : std::span(expr.args).subspan(1)) {
        const Value next = eval(arg, frame);
        if (expr.op == Op::Min)
            first = std::min(first, next);
        else if (expr.op == Op::Max)
            first = std::max(first, next);
        else if (next == first)
            return 1;
    }
    return expr.op == Op::OneOf ? 0 : first;
}

[[gnu::noinline]] Value Evaluator::field(const Expr& expr, Value* frame) {
    const Index number = indexOf(eval(expr.args[0], frame));
    if (number == 0) {
        fault("A field was read through none.");
        return 0;
    }
    const Entity& entity = state.entities[number];
    if (watch != noIndex) {
        if (scans > 0)
            noteTopic(schema.kinds[entity.kind].firstTopic + 1 + expr.index);
        else
            noteCell(entity.firstCell + expr.index);
    }
    return state.values[entity.firstCell + expr.index];
}

[[gnu::noinline]] Value Evaluator::history(const Expr& expr, Value* frame) {
    const Index entity = expr.args.empty() ? 0 : indexOf(eval(expr.args[0], frame));
    const Mark mark = entity == 0 && !expr.args.empty() ? Mark{} : state.markOf(entity, expr.index);
    noteMark(entity, expr.index);
    if (expr.op == Op::Times) return mark.count;
    if (mark.count == 0) return turnsSinceNever;
    noteCell(turnSlot);
    return state.turn() - mark.lastTurn;
}

[[gnu::noinline]] Value Evaluator::call(const Expr& expr, Value* frame) {
    spend(1);
    const Formula& formula = schema.formulas[expr.index];
    if (formula.frameSize == 0 && formula.value) return eval(formula.value->expr, nullptr);
    Frame own(formula.frameSize);
    for (Index i = 0; i < expr.args.size(); ++i) own[i] = formula.params[i].fit(eval(expr.args[i], frame));
    return formula.value ? eval(formula.value->expr, own.data()) : 0;
}

std::vector<Value> Evaluator::membersOf(const Expr& domain, Value* frame) {
    std::vector<Value> members;
    const auto count = [&](double first, double last) {
        const double size = std::max(0.0, last - first + 1);
        spend(static_cast<std::int64_t>(size));
        for (Index i = 0; i < indexOf(size); ++i) members.push_back(first + i);
    };
    if (domain.op == Op::Range) {
        const double first = std::ceil(eval(domain.args[0], frame));
        count(first, std::floor(eval(domain.args[1], frame)));
    } else if (domain.op == Op::AllOfEnum) {
        count(0, schema.enums[domain.index].values.size() - 1.0);
    } else {
        const std::vector<Index> found =
            domain.op == Op::AllOfKind ? livingOf(domain.index) : sets::members(state.strings.at(eval(domain, frame)));
        members.assign(found.begin(), found.end());
    }
    return members;
}

[[gnu::noinline]] Value Evaluator::aggregate(const Expr& expr, Value* frame) {
    const auto over = [&](const auto& members) {
        Value total = 0;
        for (const auto member : members) {
            spend(1);
            frame[expr.index] = member;
            if (eval(expr.args[1], frame) == 0) continue;
            if (expr.op == Op::Any) return 1.0;
            total += expr.op == Op::Sum ? eval(expr.args[2], frame) : 1;
        }
        return bounded(total);
    };
    const Expr& domain = expr.args[0];
    if (domain.op != Op::AllOfKind) return over(membersOf(domain, frame));
    const Scoped scanning(scans, scans + 1);
    return over(livingOf(domain.index));
}

Speech Evaluator::say(const Passages& passages, Frame& frame) {
    Speech speech;
    for (const Passage& passage : passages) {
        if (!holds(passage.when, frame)) continue;
        Phrase& phrase = speech.emplace_back(Phrase{&passage.text, {}});
        for (const Text::Argument& argument : passage.text.arguments) {
            const Scoped quiet(journal, argument.alwaysShown ? journal : nullptr);
            phrase.values.push_back(eval(argument.code, frame));
        }
    }
    return speech;
}

} // namespace befall
