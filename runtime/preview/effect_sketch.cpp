#include "runtime/preview/effect_sketch.h"

#include <numeric>

namespace befall {
namespace {

// No button could show more, and many offers over many entities would otherwise take their product in time and output.
void giveUpPastLimit(std::size_t count) {
    constexpr std::size_t mostListed = 500;
    if (count > mostListed) throw Runaway(Notice());
}

/// How far adding `added` moves a value that lies somewhere in `before`. A bound can only shorten the step.
Range stepOf(const Variable& variable, Range before, Range added) {
    if (variable.type.is(Type::Base::Int)) added = {std::floor(added.low), std::ceil(added.high)};
    const auto within = [&](Value step, Value from) {
        return std::clamp(step, variable.min - from, variable.max - from);
    };
    return {within(added.low, before.high), within(added.high, before.low)};
}

} // namespace

void EffectSketch::run(std::span<const Effect> effects, Sketch::Locals& locals, bool isSure) {
    for (const Effect& effect : effects) {
        if (effect.statement.verb != Verb::If) {
            run(effect.statement, effect.body, locals, isSure);
        } else if (const auto verdict = sketch_.holds(effect.conditions, locals)) {
            run(*verdict ? effect.body : effect.otherwise, locals, isSure);
        } else {
            run(effect.body, locals, false);
            run(effect.otherwise, locals, false);
        }
    }
}

void EffectSketch::run(const Statement& statement, std::span<const Effect> body, Sketch::Locals& locals, bool isSure) {
    sketch_.evaluator.spend(limits::workToAllocate);
    if (statement.verb == Verb::For) {
        loop(statement, body, locals, isSure);
        return;
    }
    if (statement.condition) {
        if (statement.slot != noIndex) locals.set(statement.slot, Range(0));
        const Range verdict = sketch_.valueOf(*statement.condition, locals);
        if (verdict == Range(0)) return;
        isSure = isSure && verdict.isExact();
    }
    if (statement.verb == Verb::Assign) {
        assign(statement, locals, isSure);
    } else if (statement.verb == Verb::Let && statement.value) {
        locals.set(statement.slot, sketch_.valueOf(*statement.value, locals));
    } else if (statement.verb == Verb::Do) {
        const Formula& formula = sketch_.evaluator.schema.formulas[statement.index];
        std::vector<const Expr*> arguments;
        arguments.reserve(statement.arguments.size());
        for (const auto& argument : statement.arguments) arguments.push_back(&argument.value);
        Sketch::Locals own = sketch_.localsOfCall(formula, arguments, locals);
        run(formula.effects, own, isSure);
    } else {
        hasMore = true;
        hidesOutcomes = hidesOutcomes || statement.verb == Verb::End || statement.verb == Verb::Remove;
        if (statement.verb == Verb::Spawn || statement.verb == Verb::Remove) sketch_.doubts.isWhoLives = true;
        if (statement.slot == noIndex) return;
        locals.set(statement.slot, Range::unknown());
        locals.newborn.insert(statement.slot);
    }
}

std::optional<std::vector<Value>> EffectSketch::membersOf(const Expr& domain, const Sketch::Locals& locals) {
    Evaluator& evaluator = sketch_.evaluator;
    const auto asValues = [](const std::vector<Index>& members) {
        return std::vector<Value>(members.begin(), members.end());
    };
    if (domain.op == Op::AllOfKind)
        return sketch_.doubts.isWhoLives ? std::nullopt : std::optional(asValues(evaluator.livingOf(domain.index)));
    if (domain.op != Op::Range && domain.op != Op::AllOfEnum) {
        const Range set = sketch_.valueOf(domain, locals);
        return set.isExact() ? std::optional(asValues(sets::members(evaluator.state.strings.at(set.low))))
                             : std::nullopt;
    }
    const bool isRange = domain.op == Op::Range;
    const Range first = isRange ? sketch_.valueOf(domain.args[0], locals) : Range(0);
    const Range last = isRange ? sketch_.valueOf(domain.args[1], locals)
                               : Range(evaluator.schema.enums[domain.index].values.size() - 1.0);
    if (!first.isExact() || !last.isExact()) return std::nullopt;
    const Value count = std::max(0.0, std::floor(last.low) - std::ceil(first.low) + 1);
    evaluator.spend(static_cast<std::int64_t>(count) * limits::workToAllocate);
    std::vector<Value> members(static_cast<std::size_t>(count));
    std::iota(members.begin(), members.end(), std::ceil(first.low));
    return members;
}

void EffectSketch::loop(const Statement& head, std::span<const Effect> body, Sketch::Locals& locals, bool isSure) {
    const auto pass = [&](Range member, bool isSurePass) {
        locals.set(head.slot, member);
        if (head.body.empty())
            run(body, locals, isSurePass);
        else
            run(head.body[0], {}, locals, isSurePass);
    };
    const auto members = head.value ? membersOf(*head.value, locals) : std::nullopt;
    std::vector<std::pair<Value, bool>> passing;
    for (const Value member : members.value_or(std::vector<Value>())) {
        locals.set(head.slot, Range(member));
        const Range verdict = head.condition ? sketch_.valueOf(*head.condition, locals) : Range(1);
        if (verdict != Range(0)) passing.emplace_back(member, verdict.isExact());
        giveUpPastLimit(passing.size());
    }
    // A member that an earlier pass removes is passed over.
    for (const auto& [member, isSureMember] : passing) pass(Range(member), isSure && isSureMember && !hidesOutcomes);
    // With members that are not known, what one pass puts in doubt may let the next do more.
    const auto doubtCount = [&] {
        return sketch_.doubts.places.size() + sketch_.doubts.everywhere.size() + locals.doubtful.size();
    };
    for (std::size_t before = ~std::size_t{0}; !members && before != doubtCount();) {
        before = doubtCount();
        pass(Range::unknown(), false);
    }
    locals.set(head.slot, Range(0));
}

Range EffectSketch::combined(const Statement& statement, Range before, Range operand) {
    if (statement.assignment == Assignment::Set) return operand;
    if (statement.target.type.isNumeric()) return calculate(operationOf(statement.assignment), before, operand);
    if (!before.isExact() || !operand.isExact()) return Range::unknown();
    const StringPool& strings = sketch_.evaluator.state.strings;
    const auto combine = statement.assignment == Assignment::Add ? sets::united : sets::without;
    return Range(sketch_.evaluator.keepSet(combine(strings.at(before.low), strings.at(operand.low))));
}

void EffectSketch::assign(const Statement& statement, Sketch::Locals& locals, bool isSure) {
    const Expr& target = statement.target;
    const Range operand = isSure && statement.value ? sketch_.valueOf(*statement.value, locals) : Range::unknown();
    if (target.op == Op::Local) {
        locals.set(target.index, isSure ? combined(statement, sketch_.valueOf(target, locals), operand) : operand);
        return;
    }
    const Variable& variable = *sketch_.evaluator.schema.variableOf(target);
    const std::optional<Place> place = sketch_.placeOf(target, locals);
    if (!place) {
        const Expr& base = target.withoutKey();
        hasMore = true;
        if (base.op != Op::Field ||
            std::ranges::none_of(locals.newborn, [&](Index one) { return base.args[0].isEntityIn(one); }))
            sketch_.doubts.everywhere.insert(&variable);
        return;
    }
    if (!Sketch::exists(*place)) return;
    const Range before = sketch_.at(*place);
    const Range raw = isSure ? combined(statement, before, operand) : operand;
    const Range after = raw.isUnknown() && !raw.isExact() ? Range::unknown() : fit(variable, raw);
    const Range duration = statement.duration ? sketch_.valueOf(*statement.duration, locals) : Range();
    const Value turns = duration.isExact() ? std::max(0.0, rounded(duration.low)) : 0;
    sketch_.write(*place, after);
    const auto [position, isNew] = positions_.try_emplace(*place, written_.size());
    if (isNew) written_.push_back({*place, before, Range(0), turns});
    giveUpPastLimit(written_.size());
    if (written_[position->second].turns != turns) written_[position->second].turns = 0;
    Range step = calculate(Op::Subtract, after, before);
    if (!after.isUnknown() && (statement.assignment == Assignment::Add || statement.assignment == Assignment::Subtract))
        step = stepOf(variable, before,
                      statement.assignment == Assignment::Add ? operand : Range(-operand.high, -operand.low));
    Range& by = written_[position->second].by;
    by = calculate(Op::Add, by, step);
}

std::vector<ChoicePreview::Change> EffectSketch::changes() {
    std::vector<ChoicePreview::Change> listed;
    for (const auto& [place, before, steps, turns] : written_) {
        const bool isNumber = sketch_.evaluator.state.variableAt(sketch_.evaluator.schema, place).type.isNumeric();
        const Range after = sketch_.at(place);
        const Range by = before.isExact() ? Range(after.low - before.low, after.high - before.low) : steps;
        const bool isKnown =
            (before.isExact() && after.isExact()) || (isNumber && !after.isUnknown() && !by.isUnknown());
        if (!isKnown)
            hasMore = true;
        else if (isNumber ? by != Range(0) : after != before)
            listed.push_back({place, isNumber ? by : after, turns});
    }
    return listed;
}

} // namespace befall
