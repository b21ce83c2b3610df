#include "model/answers/proof.h"

#include "model/analysis/logic.h"
#include "model/text/labels.h"

namespace befall {
namespace {

void eachPart(const Expr& expr, const Schema& schema, const std::function<void(const Expr&)>& visit,
              std::set<Index>& formulasSeen) {
    visit(expr);
    for (const Expr& arg : expr.args) eachPart(arg, schema, visit, formulasSeen);
    if (expr.op != Op::Call || !formulasSeen.insert(expr.index).second) return;
    if (const auto& value = schema.formulas[expr.index].value) eachPart(value->expr, schema, visit, formulasSeen);
}

void eachPart(std::span<const Code* const> conditions, const Schema& schema,
              const std::function<void(const Expr&)>& visit) {
    std::set<Index> formulasSeen;
    for (const Code* condition : conditions) eachPart(condition->expr, schema, visit, formulasSeen);
}

/// A field that is read through none, and the game's answers, follow no logic.
Claims plainClaims(std::span<const Code* const> conditions, const Schema& schema) {
    Claims claims;
    for (const Code* const& condition : conditions) {
        bool isPlain = true;
        eachPart({&condition, 1}, schema, [&](const Expr& part) {
            isPlain = isPlain && part.op != Op::Field && part.op != Op::Keyed &&
                      (part.op != Op::Call || !schema.formulas[part.index].external);
        });
        if (isPlain) claims.push_back({&condition->expr});
    }
    return claims;
}

Expr hasHappened(Index place) { return {Op::Greater, boolType, 0, {{Op::Times, numberType, place}, constant(0)}}; }

} // namespace

std::vector<const Code*> conditionsOf(const Node& node) {
    std::vector<const Code*> all;
    for (const Role& role : node.cast)
        for (const Code& condition : role.optional ? std::span<const Code>() : role.where) all.push_back(&condition);
    for (const Code& condition : node.when) all.push_back(&condition);
    for (const Requirement& requirement : node.requirements) all.push_back(&requirement.that);
    return all;
}

Proof::Proof(const Plan& plan)
    : rules_(*plan.rules), ranges_{rules_.schema(), {}, std::vector<bool>(rules_.schema().paths.size())},
      isFired_(rules_.schema().events.size()), isJumpedTo_(ranges_.canHappen), isBranching_(ranges_.canHappen),
      widenings_(rules_.schema().variables.size()), writers_(widenings_.size()), starters_(isFired_.size()) {
    const Schema& schema = rules_.schema();
    for (Index slot = 0; slot < schema.variables.size(); ++slot) {
        const bool isOverridden = std::ranges::count(plan.start.overrides, slot, &std::pair<Index, Json>::first) > 0;
        const bool isFree =
            slot < firstDeclaredSlot || isOverridden || schema.variables[slot].external || schema.variables[slot].keys;
        ranges_.variables.push_back(isFree ? ValueRange() : ValueRange::just(plan.scenario().values[slot]));
    }
    ranges_.variables[turnSlot] = {0, static_cast<double>(plan.turns)};
    for (Index place = 0; place < schema.paths.size(); ++place)
        if (const Node* node = rules_.node(place); node && node->jump && node->jump->to == Jump::To::Node)
            isJumpedTo_[node->jump->place] = true;
    do {
        hasGrown_ = false;
        std::set<Index> formulasRun;
        mayRun(plan.scenario().setup, nullptr, formulasRun);
        widen();
    } while (hasGrown_);
}

void Proof::note(std::vector<bool>& facts, Index place) {
    hasGrown_ = hasGrown_ || !facts[place];
    facts[place] = true;
}

void Proof::widen() {
    for (Index place = 0; place < ranges_.canHappen.size(); ++place) {
        const Node* node = rules_.node(place);
        if (!node || (!ranges_.canHappen[place] && !obstacleAt(*node).empty())) continue;
        note(ranges_.canHappen, place);
        note(isBranching_, place);
        std::set<Index> formulasRun;
        mayRun(node->payments, node, formulasRun);
        mayRun(node->effects, node, formulasRun);
        if (node->jump) note(node->jump->to == Jump::To::Node ? ranges_.canHappen : isBranching_, node->jump->place);
    }
}

void Proof::mayRun(const std::vector<Effect>& effects, const Node* node, std::set<Index>& formulasRun) {
    for (const Effect& effect : effects) {
        mayRun(effect.statement, node, formulasRun);
        if (std::ranges::all_of(effect.conditions, [&](const Code& one) { return ranges_.of(one.expr).mayBeTrue(); }))
            mayRun(effect.body, node, formulasRun);
        mayRun(effect.otherwise, node, formulasRun);
    }
}

void Proof::mayRun(const Statement& statement, const Node* node, std::set<Index>& formulasRun) {
    if (statement.condition && !ranges_.of(*statement.condition).mayBeTrue()) return;
    for (const Statement& inner : statement.body) mayRun(inner, node, formulasRun);
    if (statement.verb == Verb::Assign && statement.target.op == Op::Variable) mayStore(statement, node);
    if (statement.verb == Verb::Do && formulasRun.insert(statement.index).second)
        mayRun(rules_.schema().formulas[statement.index].effects, node, formulasRun);
    if (statement.verb != Verb::Fire) return;
    note(isFired_, statement.index);
    if (node) starters_[statement.index].insert(node->place);
}

void Proof::mayStore(const Statement& statement, const Node* node) {
    constexpr Index mostWidenings = 80; // so that `a = a + 1` comes to an end
    const Index slot = statement.target.index;
    const Variable& variable = rules_.schema().variables[slot];
    if (node) writers_[slot].insert(node->place);
    ValueRange& range = ranges_.variables[slot];
    const ValueRange value = statement.value ? ranges_.of(*statement.value) : ValueRange();
    ValueRange stored; // what lasts for a time is also taken back
    if (statement.assignment == Assignment::Set && !statement.duration) stored = value;
    if ((statement.assignment == Assignment::Add || statement.assignment == Assignment::Subtract) &&
        !statement.duration) {
        const bool adds = statement.assignment == Assignment::Add;
        if (adds ? value.low >= 0 : value.high <= 0) stored.low = range.low;
        if (adds ? value.high <= 0 : value.low >= 0) stored.high = range.high;
    }
    if (widenings_[slot] > mostWidenings) stored = {};
    if (variable.type.isNumeric()) {
        ValueRange fitted{variable.fit(stored.low), variable.fit(stored.high)};
        for (const double one : stored.only) fitted.only.insert(variable.fit(one));
        stored = std::move(fitted);
    }
    if (ValueRange wider = range.joined(stored); wider != range) {
        range = std::move(wider);
        ++widenings_[slot];
        hasGrown_ = true;
    }
}

bool Proof::excludeEachOther(const Node& one, const Node& other) const {
    if (isJumpedTo_[one.place] || isJumpedTo_[other.place]) return false;
    const auto barredBy = [&](const Node& node, const Node& first) {
        const Expr happened = hasHappened(first.place);
        Claims claims = plainClaims(conditionsOf(node), rules_.schema());
        claims.push_back({&happened});
        return !canAllHold(rules_.schema(), claims);
    };
    if (barredBy(one, other) && barredBy(other, one)) return true;
    // Two answers to a question that is asked only once, or two outcomes of it.
    const Event& event = rules_.event(one.event);
    const auto holdsBoth = [&](const std::vector<Node>& siblings) {
        return std::ranges::count(siblings, one.place, &Node::place) > 0 &&
               std::ranges::count(siblings, other.place, &Node::place) > 0;
    };
    const auto goesOn = [](const auto& self, const Node& node) -> bool {
        const auto below = [&](const Node& branch) { return self(self, branch); };
        return node.stay || node.jump || std::ranges::any_of(node.choices, below) ||
               std::ranges::any_of(node.outcomes, below);
    };
    return event.once && event.node.cast.empty() && (holdsBoth(event.node.choices) || holdsBoth(event.node.outcomes)) &&
           !goesOn(goesOn, event.node);
}

Notice Proof::obstacleIn(std::span<const Code* const> conditions) const {
    const Schema& schema = rules_.schema();
    for (const Code* condition : conditions)
        if (!ranges_.of(condition->expr).mayBeTrue())
            return Notice("It needs %1, and nothing that can happen brings that about.",
                          quoteCode(schema, condition->origin.source));
    Claims claims = plainClaims(conditions, schema);
    if (!canAllHold(schema, claims)) return Notice("Its conditions cannot all hold at once.");
    constexpr std::size_t mostCompared = 8;
    std::set<Index> recalled;
    eachPart(conditions, schema, [&](const Expr& part) {
        if (part.op == Op::Times && part.args.empty() && rules_.node(part.index) && recalled.size() < mostCompared)
            recalled.insert(part.index);
    });
    for (const Index one : recalled) {
        for (const Index other : recalled) {
            if (one >= other || !excludeEachOther(*rules_.node(one), *rules_.node(other))) continue;
            const Expr both{Op::And, boolType, 0, {hasHappened(one), hasHappened(other)}};
            Claims without = claims;
            without.push_back({&both, false});
            const auto named = [&](Index place) {
                return quote(schema.paths[place].path).labelled(placeOf(rules_, schema.paths[place].path));
            };
            if (!canAllHold(schema, without))
                return Notice("It needs both %1 and %2, and each of those rules the other out.", named(one),
                              named(other));
        }
    }
    return {};
}

Notice Proof::obstacleAt(const Node& node) const {
    const Event& event = rules_.event(node.event);
    if (event.broken) return event.isOff() ? Notice("Its event is off.") : Notice("Its event has an error.");
    if (&node != &event.node && !isBranching_[node.parent]) {
        const std::string& above = rules_.schema().paths[node.parent].path;
        return Notice("It follows %1, which cannot happen.", quote(above).labelled(placeOf(rules_, above)));
    }
    if (&node == &event.node && event.pools.empty() && !isFired_[node.event])
        return Notice("It is in no pool, and nothing that can happen fires it.");
    if (node.chance && ranges_.of(node.chance->expr).high <= 0) return Notice("Its chance is never above 0.");
    return obstacleIn(conditionsOf(node));
}

Notice Proof::against(const Node& node) const { return ranges_.canHappen[node.place] ? Notice() : obstacleAt(node); }

Notice Proof::against(const Code& condition) const { return obstacleIn(std::array{&condition}); }

std::vector<const Node*> Proof::helpersOf(const Node* node, std::span<const Code* const> conditions) const {
    std::set<Index> places = node ? starters_[node->event] : std::set<Index>();
    eachPart(conditions, rules_.schema(), [&](const Expr& part) {
        if (part.op == Op::Variable) places.insert(writers_[part.index].begin(), writers_[part.index].end());
        if (part.op == Op::Times || part.op == Op::TurnsSince) places.insert(part.index);
    });
    if (node && node != &rules_.event(node->event).node) places.insert(node->parent);
    std::vector<const Node*> helpers;
    for (const Index place : places)
        if (ranges_.canHappen[place]) helpers.push_back(rules_.node(place));
    return helpers;
}

} // namespace befall
