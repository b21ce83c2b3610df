#include "model/forecast/cohort.h"
#include "runtime/world/arithmetic.h"

namespace befall {
namespace {

template <class Make> void fillIn(const Lanes& lanes, Column& out, Make make) {
    for (const Lane lane : lanes) out[lane] = make(lane);
}

/// Whatever is a fault in Engine gives a result here that is out of bounds, or no number.
template <class Make> void fillInBounded(const Lanes& lanes, Column& out, Make make) {
    Index within = 0;
    for (const Lane lane : lanes) within += std::abs(out[lane] = make(lane)) <= limits::number ? 1 : 0;
    if (within != lanes.size()) throw Cohort::Unfit();
}

} // namespace

// Far enough below Engine's limit that no run can have passed that.
void Cohort::spend() {
    if (++work_ > limits::work / (2 * limits::workToAllocate)) throw Unfit();
}

void Cohort::roll(const Node* node, NodeHistory::Purpose purpose, const Lanes& lanes, Column& out, bool counts) {
    const Hash key =
        node ? std::array{node->keys.chance, node->keys.outcome, node->keys.random, node->keys.answer}.at(purpose)
             : hashOf("setup");
    NodeHistory::Rolls& rolls = (node ? histories_[node->place] : histories_.back()).rolls.at(purpose);
    if (std::exchange(rolls.turn, turn_) != turn_) {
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

Lanes Cohort::sift(const Expr& condition, Lanes& lanes, Column* frame) {
    Column scratch;
    const Column& truth = eval(condition, lanes, frame, scratch);
    return lanes.keepIf([&](Lane lane) { return truth[lane] != 0; });
}

Lanes Cohort::sift(const Code& condition, Lanes& lanes) {
    if (condition.test.of != Test::Of::Variable) return sift(condition.expr, lanes, locals_.data());
    return lanes.keepIf([test = condition.test, &column = values_[condition.test.slot]](Lane lane) {
        return test.passes(column[lane]);
    });
}

Lanes Cohort::where(const Code& condition) {
    Lanes lanes = all_;
    sift(condition, lanes);
    return lanes;
}

void Cohort::evalInto(const Expr& expr, const Lanes& lanes, Column* frame, Column& out) {
    if (const Column& result = eval(expr, lanes, frame, out); &result != &out)
        fillIn(lanes, out, [&](Lane lane) { return result[lane]; });
}

const Column& Cohort::eval(const Expr& expr, const Lanes& lanes, Column* frame, Column& scratch) {
    if (lanes.empty()) return scratch;
    switch (expr.op) {
    case Op::Variable: return values_[expr.index];
    case Op::Local: return frame[expr.index];
    case Op::Constant: fillIn(lanes, scratch, [value = expr.value](Lane) { return value; }); break;
    case Op::And:
    case Op::Or:
    case Op::If:
    case Op::OneOf: evalBranches(expr, lanes, frame, scratch); break;
    case Op::Times:
    case Op::TurnsSince:
        if (histories_[expr.index].marks.empty()) throw Unfit();
        fillIn(lanes, scratch, [&, &marks = histories_[expr.index].marks](Lane lane) -> Value {
            const NodeHistory::Mark mark = marks[lane];
            if (expr.op == Op::Times) return mark.count;
            return mark.count == 0 ? turnsSinceNever : values_[turnSlot][lane] - mark.lastTurn;
        });
        break;
    case Op::Call: {
        spend();
        const Formula& formula = schema_.formulas[expr.index];
        if (!formula.value) throw Unfit();
        const auto own = roomForColumns(formula.frameSize);
        for (Index i = 0; i < expr.args.size(); ++i)
            fillIn(lanes, own[i], [&, &given = eval(expr.args[i], lanes, frame, scratch)](Lane lane) {
                return formula.params[i].fit(given[lane]);
            });
        evalInto(formula.value->expr, lanes, own.get(), scratch);
        break;
    }
    default: evalFunction(expr, lanes, frame, scratch);
    }
    return scratch;
}

void Cohort::evalBranches(const Expr& expr, Lanes lanes, Column* frame, Column& out) {
    if (expr.op == Op::OneOf) {
        Column sought;
        Column scratch;
        evalInto(expr.args[0], lanes, frame, sought);
        fillIn(lanes, out, [](Lane) { return 1; });
        for (const Expr& arg : std::span(expr.args).subspan(1))
            lanes.keepIf(
                [&, &next = eval(arg, lanes, frame, scratch)](Lane lane) { return next[lane] != sought[lane]; });
        fillIn(lanes, out, [](Lane) { return 0; });
        return;
    }
    const Lanes failing = sift(expr.args[0], lanes, frame);
    if (expr.op == Op::If) {
        evalInto(expr.args[1], lanes, frame, out);
        evalInto(expr.args[2], failing, frame, out);
    } else {
        const bool isAnd = expr.op == Op::And;
        fillIn(isAnd ? failing : lanes, out, [&](Lane) { return isAnd ? 0 : 1; });
        evalInto(expr.args[1], isAnd ? lanes : failing, frame, out);
    }
}

void Cohort::evalFunction(const Expr& expr, const Lanes& lanes, Column* frame, Column& out) {
    if (expr.args.empty() || expr.type.is(Type::Base::Set)) throw Unfit();
    const Column* first = &eval(expr.args[0], lanes, frame, out);
    const auto each = [&](auto function) {
        fillInBounded(lanes, out, [&](Lane lane) { return function((*first)[lane]); });
    };
    switch (expr.op) {
    case Op::Not: each([](Value value) { return value == 0 ? 1 : 0; }); return;
    case Op::Negate: each([](Value value) { return 0 - value; }); return;
    case Op::Abs: each([](Value value) { return std::abs(value); }); return;
    case Op::Floor: each([](Value value) { return std::floor(value); }); return;
    case Op::Ceil: each([](Value value) { return std::ceil(value); }); return;
    case Op::Round: each([](Value value) { return rounded(value); }); return;
    case Op::Sqrt: each([](Value value) { return std::sqrt(value); }); return;
    case Op::EnumField:
        each(
            [&](Value value) { return schema_.enums[expr.args[0].type.of].values[indexOf(value)].fields[expr.index]; });
        return;
    default: break;
    }
    if (expr.args.size() < 2 || expr.op >= Op::Count) throw Unfit();
    Column scratch;
    for (std::size_t i = 1; i < expr.args.size(); ++i) {
        const Op op = expr.op == Op::Clamp ? std::array{Op::Max, Op::Min}.at(i - 1) : expr.op;
        evalPair(op, lanes, *first, eval(expr.args[i], lanes, frame, scratch), out);
        first = &out;
    }
}

void Cohort::evalPair(Op op, const Lanes& lanes, const Column& left, const Column& right, Column& out) {
    const auto each = [&](auto function) {
        fillIn(lanes, out, [&](Lane lane) { return function(left[lane], right[lane]); });
    };
    const auto bounded = [&](auto function) {
        fillInBounded(lanes, out, [&](Lane lane) { return function(left[lane], right[lane]); });
    };
    switch (op) {
    case Op::Add: bounded(std::plus()); break;
    case Op::Subtract: bounded(std::minus()); break;
    case Op::Multiply: bounded(std::multiplies()); break;
    case Op::Divide: bounded(std::divides()); break;
    case Op::Remainder: bounded(remainderOf); break;
    case Op::Equal: each(std::equal_to()); break;
    case Op::NotEqual: each(std::not_equal_to()); break;
    case Op::Less: each(std::less()); break;
    case Op::LessOrEqual: each(std::less_equal()); break;
    case Op::Greater: each(std::greater()); break;
    case Op::GreaterOrEqual: each(std::greater_equal()); break;
    case Op::Min: each([](Value a, Value b) { return std::min(a, b); }); break;
    case Op::Max: each([](Value a, Value b) { return std::max(a, b); }); break;
    case Op::Noise:
        fillIn(lanes, out,
               [&](Lane lane) { return noiseAt(plan_.start.seed + firstRun_ + lane, left[lane], right[lane]); });
        break;
    case Op::Random: {
        Column rolled;
        roll(rolling_, NodeHistory::ForRandom, lanes, rolled);
        fillIn(lanes, out, [&](Lane lane) {
            if (std::ceil(left[lane]) > std::floor(right[lane])) throw Unfit();
            return wholeBetween(std::ceil(left[lane]), std::floor(right[lane]), rolled[lane]);
        });
        break;
    }
    default: throw Unfit();
    }
}

} // namespace befall
