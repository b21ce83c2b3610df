#include "model/forecast/cohort.h"
#include "runtime/world/arithmetic.h"

namespace befall {

void Cohort::sight(Sighting& first, const Lanes& lanes) const {
    if (first.run > firstRun_) first = std::min(first, {firstRun_ + lanes.lowest(), playedTurn_});
}

void Cohort::countStops(const Node& node, Gate gate, const Lanes& stopped, Index condition) {
    if (!census_ || stopped.empty()) return;
    const Index counter = census_->counterOf(node.place, gate, condition);
    census_->stops[counter] += stopped.size();
    sight(census_->firstStop[counter], stopped);
}

void Cohort::passBars(const Event& event, Lanes& lanes) {
    const Node& node = event.node;
    const NodeHistory& history = histories_[node.place];
    if (event.once) countStops(node, Gate::Once, lanes.keepIf([&](Lane lane) { return !history.seen[lane]; }));
    if (history.lastReadyTurn > turn_)
        countStops(node, Gate::Cooldown, lanes.keepIf([&](Lane lane) { return history.readyTurns[lane] <= turn_; }));
    if (history.openInAll > 0)
        countStops(node, Gate::Open, lanes.keepIf([&](Lane lane) { return history.open[lane] == 0; }));
}

void Cohort::passConditions(const Node& node, Lanes& lanes) {
    for (Index i = 0; i < node.when.size() + node.requirements.size(); ++i)
        countStops(node, Gate::When, sift(conditionOf(node, i), lanes), i);
}

void Cohort::passGates(const Event& event, Lanes& lanes, bool rolls) {
    spend();
    if (event.frameSize > mostLocals) throw Unfit();
    const Node& node = event.node;
    passBars(event, lanes);
    passConditions(node, lanes);
    if (!node.chance || lanes.empty()) return;
    Column scratch;
    Column rolled;
    const Column& percent = eval(*node.chance, lanes, scratch);
    Lanes rolling = lanes;
    if (!node.chance->expr.isConstant() || node.chance->expr.value >= 100)
        for (const Lane sure : rolling.keepIf([&](Lane lane) { return percent[lane] < 100; })) rolled[sure] = 0;
    roll(&node, NodeHistory::ForChance, rolling, rolled, rolls);
    countStops(node, Gate::Chance, lanes.keepIf([&](Lane lane) { return rolled[lane] * 100 < percent[lane]; }));
}

Lanes Cohort::tryEvent(const Event& event, Lanes lanes) {
    passGates(event, lanes, true);
    if (lanes.empty()) return lanes;
    if (!event.cooldown.expr.isConstant() || event.cooldown.expr.value > 0) {
        Column scratch;
        const Column& turns = eval(event.cooldown, lanes, scratch);
        NodeHistory& history = histories_[event.node.place];
        history.readyTurns.resize(laneCount);
        for (const Lane lane : lanes) {
            const Index ready = turn_ + indexOf(std::clamp<Value>(rounded(turns[lane]), 0, limits::forecastTurns + 1));
            history.readyTurns[lane] = static_cast<std::uint16_t>(ready);
            history.lastReadyTurn = std::max(history.lastReadyTurn, ready);
        }
    }
    happen(event.node, lanes);
    return lanes;
}

void Cohort::happen(const Node& node, Lanes lanes) {
    if (lanes.empty()) return;
    spend();
    NodeHistory& history = histories_[node.place];
    Index firsts = 0;
    if (history.seenInAll < all_.size()) {
        for (const Lane lane : lanes) {
            firsts += history.seen[lane] ? 0 : 1;
            history.seen[lane] = true;
        }
        history.seenInAll += firsts;
    }
    if (!history.marks.empty()) {
        for (const Lane lane : lanes) {
            if (++history.marks[lane].count == 0) throw Unfit(); // it has overflowed
            history.marks[lane].lastTurn = static_cast<std::uint16_t>(turn_);
        }
    }
    if (census_) {
        const std::size_t cell = (std::size_t{turn_} * census_->places) + node.place;
        census_->happenings[cell] += lanes.size();
        if (firsts > 0) {
            census_->firsts[cell] += firsts;
            sight(census_->firstSeen[node.place], lanes);
        }
    }
    run(node.effects, &node, lanes);
    if (!node.outcomes.empty()) {
        if (!node.choices.empty() && !node.locals.empty()) throw Unfit(); // the outcome would need its own locals
        Lanes atOnce = lanes;
        if (node.delay) {
            Column scratch;
            const Column& turns = eval(*node.delay, lanes, scratch);
            for (const Lane lane : atOnce.keepIf([&](Lane own) { return rounded(turns[own]) <= 0; }))
                wait(lane, pending(node, lane, turn_ + rounded(turns[lane])));
        }
        pickOutcome(node, atOnce);
        dropEnded(lanes);
    }
    if (!node.choices.empty()) openOffer(node, lanes);
}

void Cohort::run(const std::vector<Effect>& effects, const Node* node, Lanes& lanes) {
    rolling_ = node;
    std::vector<Lane> ending;
    for (const Effect& effect : effects) {
        spend();
        const Statement& statement = effect.statement;
        Lanes own = lanes;
        if (statement.condition && statement.verb != Verb::For) sift(*statement.condition, own, locals_.data());
        Column scratch;
        switch (statement.verb) {
        case Verb::Assign:
        case Verb::Let: assign(statement, own); break;
        case Verb::Fire: fire(statement, own); break;
        case Verb::End: ending.insert(ending.end(), own.begin(), own.end()); break;
        case Verb::Emit:
            for (const auto& argument : statement.arguments) eval(argument.value, own, locals_.data(), scratch);
            break;
        default: throw Unfit();
        }
    }
    if (ending.empty()) return;
    for (const Lane lane : ending) endings_[lane] = node ? node->place : noIndex;
    living_.keepIf([&](Lane lane) { return !endings_[lane]; });
    dropEnded(lanes);
}

void Cohort::assign(const Statement& statement, const Lanes& lanes) {
    const Expr& target = statement.target;
    if (!statement.value || statement.value->type.is(Type::Base::Set)) throw Unfit();
    Column scratch;
    const Column& operand = eval(*statement.value, lanes, locals_.data(), scratch);
    const bool isLocal = statement.verb == Verb::Let || target.op == Op::Local;
    Column& column =
        isLocal ? locals_[statement.verb == Verb::Let ? statement.slot : target.index] : values_[target.index];
    if (statement.duration || (!isLocal && timers_.contains(target.index))) {
        const auto [timer, isNew] = timers_.try_emplace(target.index);
        if (isNew) timer->second.fill(-1);
        Column turns;
        if (statement.duration) evalInto(*statement.duration, lanes, locals_.data(), turns);
        for (const Lane lane : lanes) {
            Value& end = timer->second[lane];
            if (!statement.duration)
                end = -1;
            else if (end >= 0 || column[lane] == 0) // what is held for good stays for good
                end = std::max(end, turn_ + std::max(0.0, rounded(turns[lane])));
        }
    }
    const auto store = [&](auto fit) {
        Index within = 0;
        for (const Assignment assignment = statement.assignment; const Lane lane : lanes) {
            const Value result = applied(assignment, column[lane], operand[lane]);
            within += std::abs(result) <= limits::number ? 1 : 0;
            column[lane] = fit(result);
        }
        if (within != lanes.size()) throw Unfit();
    };
    if (isLocal)
        store(std::identity());
    else
        store([&variable = schema_.variables[target.index]](Value value) { return variable.fit(value); });
}

void Cohort::pickOutcome(const Node& node, const Lanes& lanes) {
    if (lanes.empty()) return;
    if (census_) census_->picks[node.place] += lanes.size();
    const std::size_t count = node.outcomes.size();
    const auto shares = roomForColumns(count);
    for (const Lane lane : lanes) odds_[lane] = {};
    Across<Index> picked;
    for (const Lane lane : lanes) picked[lane] = noIndex;
    for (Index i = 0; i < count; ++i) {
        const Node& outcome = node.outcomes[i];
        Lanes own = lanes;
        if (!outcome.chance && !outcome.weight) own.keepIf([&](Lane lane) { return picked[lane] == noIndex; });
        passConditions(outcome, own);
        Column& share = shares[i];
        for (const Lane lane : lanes) share[lane] = 0;
        if (outcome.chance) {
            evalInto(outcome.chance->expr, own, locals_.data(), share);
            for (const Lane lane : own) share[lane] = odds_[lane].addChance(share[lane]);
        } else if (outcome.weight) {
            evalInto(outcome.weight->expr, own, locals_.data(), share);
            for (const Lane lane : own) share[lane] = odds_[lane].addWeight(share[lane]);
            countStops(outcome, Gate::Weight, own.keepIf([&](Lane lane) { return share[lane] != 0; }));
        } else {
            for (const Lane lane : own) picked[lane] = i;
        }
    }
    Lanes rolling = lanes;
    rolling.keepIf([&](Lane lane) { return odds_[lane].needsRoll(); });
    Column rolled;
    roll(&node, NodeHistory::ForOutcome, rolling, rolled);
    for (const Lane lane : rolling) {
        Roll own{rolled[lane] * 100};
        if (const Index hit = odds_[lane].pick(
                node.outcomes, [&](Index i) { return shares[i][lane]; }, own);
            hit != noIndex)
            picked[lane] = hit;
    }
    Lanes rest = lanes;
    for (Index i = 0; i < count; ++i)
        happen(node.outcomes[i], rest.keepIf([&](Lane lane) { return picked[lane] != i; }));
}

} // namespace befall
