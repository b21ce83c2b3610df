#include "model/analysis/proof.h"

#include "model/analysis/logic.h"
#include "model/text/labels.h"

namespace befall {
namespace {

constexpr std::size_t mostCauses = 4;

void addParts(const Expr& condition, std::vector<const Expr*>& parts) {
    if (condition.op != Op::And) parts.push_back(&condition);
    for (const Expr& part : condition.op == Op::And ? std::span(condition.args) : std::span<const Expr>())
        addParts(part, parts);
}

std::vector<const Expr*> exprsOf(std::span<const Code* const> conditions) {
    std::vector<const Expr*> exprs;
    exprs.reserve(conditions.size());
    for (const Code* condition : conditions) exprs.push_back(&condition->expr);
    return exprs;
}

/// A field that is read through none, and the game's answers, follow no logic.
Claims plainClaims(std::span<const Code* const> conditions, const Schema& schema) {
    Claims claims;
    for (const Code* condition : conditions) {
        bool isPlain = true;
        eachPart({&condition->expr}, schema, [&](const Expr& part) {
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

Proof::Proof(const Rules& rules, const Premises& premises)
    : rules_(rules), ranges_{rules.schema(), {}, std::vector<bool>(rules.schema().paths.size())}, atStart_(ranges_),
      isFired_(rules.schema().events.size()), isJumpedTo_(ranges_.canHappen), isBranching_(ranges_.canHappen),
      widenings_(rules.schema().variables.size()), writers_(widenings_.size()), starters_(isFired_.size()),
      readers_(widenings_.size() + isJumpedTo_.size()), isWaiting_(isJumpedTo_.size() + 1) {
    const Schema& schema = rules.schema();
    for (Index slot = 0; slot < schema.variables.size(); ++slot) {
        ValueRange range = ValueRange::just(premises.starts[0]->values[slot]);
        for (const Scenario* start : premises.starts) range = range.joined(ValueRange::just(start->values[slot]));
        const bool isFree = slot < firstDeclaredSlot || premises.freeSlots.contains(slot) ||
                            schema.variables[slot].external || schema.variables[slot].keys;
        ranges_.variables.push_back(isFree ? ValueRange() : range);
    }
    ranges_.variables[turnSlot] = {0, premises.turns};
    atStart_.variables = ranges_.variables;
    for (const Index event : premises.startedEvents) isFired_[event] = true;
    lookAgain(sizeOf(schema.paths));
    for (Index place = 0; place < schema.paths.size(); ++place) {
        const Index event = schema.paths[place].event;
        if (event != noIndex && premises.withEventsOff && rules.event(event).broken) ranges_.canHappen[place] = true;
        if (const Node* node = rules.node(place); node && node->jump && node->jump->to == Jump::To::Node)
            isJumpedTo_[node->jump->place] = true;
        if (event != noIndex && schema.events[event].path == place) lookAgain(place);
    }
    std::vector<Index> read;
    for (ranges_.factsRead = &read; !waiting_.empty(); read.clear()) {
        const Index place = waiting_.front();
        waiting_.pop_front();
        isWaiting_[place] = false;
        const std::size_t changes = changeCount_;
        lookAt(place, premises);
        for (const Index fact : read) readers_[fact].push_back(place);
        if (changes != changeCount_ && !read.empty()) lookAgain(place); // it may have changed what it read
    }
    ranges_.factsRead = nullptr;
}

void Proof::lookAgain(Index place) {
    if (!isWaiting_[place]) waiting_.push_back(place);
    isWaiting_[place] = true;
}

void Proof::noteChange(Index fact) {
    ++changeCount_;
    for (const Index place : std::exchange(readers_[fact], {})) lookAgain(place);
}

void Proof::noteHappening(Index place) {
    if (ranges_.canHappen[place]) return;
    ranges_.canHappen[place] = true;
    noteChange(sizeOf(ranges_.variables) + place);
}

void Proof::noteBranching(Index place) {
    const Node* node = rules_.node(place);
    if (isBranching_[place] || !node) return;
    isBranching_[place] = true;
    for (const auto* branches : {&node->outcomes, &node->choices})
        for (const Node& branch : *branches) lookAgain(branch.place);
}

void Proof::lookAt(Index place, const Premises& premises) {
    std::set<Index> formulasRun;
    if (place == ranges_.canHappen.size()) {
        for (const Scenario* start : premises.starts) mayRun(start->setup, nullptr, formulasRun);
        return;
    }
    const Node* node = rules_.node(place);
    if (!node || (!ranges_.canHappen[place] && !obstacleAt(*node).empty())) return;
    noteHappening(place);
    noteBranching(place);
    mayRun(node->payments, node, formulasRun);
    mayRun(node->effects, node, formulasRun);
    if (!node->jump) return;
    if (node->jump->to != Jump::To::Node) {
        noteBranching(node->jump->place);
    } else if (!ranges_.canHappen[node->jump->place]) {
        noteHappening(node->jump->place);
        lookAgain(node->jump->place);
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
    if (!isFired_[statement.index]) lookAgain(rules_.event(statement.index).node.place);
    isFired_[statement.index] = true;
    if (node) starters_[statement.index].insert(node->place);
}

void Proof::mayStore(const Statement& statement, const Node* node) {
    constexpr Index mostWidenings = 80; // so that `a = a + 1` comes to an end
    const Index slot = statement.target.index;
    const Variable& variable = rules_.schema().variables[slot];
    if (writers_[slot].insert(node ? node->place : noIndex).second && writers_[slot].size() <= mostCauses + 1)
        noteChange(slot);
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
        noteChange(slot);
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

std::optional<std::set<Index>> Proof::causesOf(const Expr& condition) const {
    if (atStart_.of(condition).mayBeTrue()) return std::nullopt;
    std::set<Index> causes;
    eachPart({&condition}, rules_.schema(), [&](const Expr& part) {
        if (part.op == Op::Times) causes.insert(part.index);
        if (part.op != Op::Variable) return;
        if (ranges_.factsRead) ranges_.factsRead->push_back(part.index);
        if (writers_[part.index].size() > mostCauses)
            causes.insert(noIndex);
        else
            causes.insert(writers_[part.index].begin(), writers_[part.index].end());
    });
    const auto isKnown = [&](Index place) {
        return place != noIndex && rules_.node(place) && !rules_.event(rules_.node(place)->event).broken;
    };
    return causes.size() <= mostCauses && std::ranges::all_of(causes, isKnown) ? std::optional(causes) : std::nullopt;
}

Notice Proof::clashOfCauses(std::span<const Code* const> conditions) const {
    constexpr std::size_t mostCompared = 8;
    std::vector<std::pair<const Code*, std::set<Index>>> needs;
    for (const Code* condition : conditions) {
        std::vector<const Expr*> parts;
        addParts(condition->expr, parts);
        for (const Expr* part : parts)
            if (auto causes = needs.size() < mostCompared ? causesOf(*part) : std::nullopt)
                needs.emplace_back(condition, std::move(*causes));
    }
    for (auto one = needs.begin(); one != needs.end(); ++one) {
        for (auto other = std::next(one); other != needs.end(); ++other) {
            const auto rulesOutAll = [&](Index own) {
                return std::ranges::all_of(other->second, [&](Index theirs) {
                    return own != theirs && excludeEachOther(*rules_.node(own), *rules_.node(theirs));
                });
            };
            if (!std::ranges::all_of(one->second, rulesOutAll)) continue;
            const auto named = [&](const Code* code) { return quoteCode(rules_.schema(), code->origin.source); };
            if (one->first == other->first)
                return Notice("It needs both parts of %1, and what brings about one rules out the other.",
                              named(one->first));
            return Notice("It needs both %1 and %2, and what brings about one rules out the other.", named(one->first),
                          named(other->first));
        }
    }
    return {};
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
    eachPart(exprsOf(conditions), schema, [&](const Expr& part) {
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
    return clashOfCauses(conditions);
}

bool Proof::isLedTo(const Node& node) const {
    const Event& event = rules_.event(node.event);
    return &node == &event.node ? !event.pools.empty() || isFired_[node.event] : isBranching_[node.parent];
}

Notice Proof::obstacleAt(const Node& node) const {
    const Event& event = rules_.event(node.event);
    if (event.broken) return event.isOff() ? Notice("Its event is off.") : Notice("Its event has an error.");
    if (!isLedTo(node)) {
        if (&node == &event.node) return Notice("It is in no pool, and nothing that can happen fires it.");
        const std::string& above = rules_.schema().paths[node.parent].path;
        return Notice("It follows %1, which cannot happen.", quote(above).labelled(placeOf(rules_, above)));
    }
    if (node.chance && ranges_.of(node.chance->expr).high <= 0) return Notice("Its chance is never above 0.");
    return obstacleIn(conditionsOf(node));
}

Notice Proof::against(const Node& node) const { return ranges_.canHappen[node.place] ? Notice() : obstacleAt(node); }

Notice Proof::against(const Code& condition) const { return obstacleIn(std::array{&condition}); }

std::vector<const Node*> Proof::helpersOf(const Node* node, std::span<const Code* const> conditions) const {
    std::set<Index> places = node ? starters_[node->event] : std::set<Index>();
    eachPart(exprsOf(conditions), rules_.schema(), [&](const Expr& part) {
        if (part.op == Op::Variable) places.insert(writers_[part.index].begin(), writers_[part.index].end());
        if (part.op == Op::Times || part.op == Op::TurnsSince) places.insert(part.index);
    });
    if (node && node != &rules_.event(node->event).node) places.insert(node->parent);
    std::vector<const Node*> helpers;
    for (const Index place : places)
        if (place != noIndex && ranges_.canHappen[place]) helpers.push_back(rules_.node(place));
    return helpers;
}

} // namespace befall
