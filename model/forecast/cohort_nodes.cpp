#include "model/forecast/cohort.h"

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
    if (!node.cast.empty() && !lanes.empty()) throw Unfit();
    sift(node.conditions, lanes,
         [&](const Lanes& failed, Index condition) { countStops(node, Gate::When, failed, condition); });
}

void Cohort::passGates(const Event& event, Lanes& lanes, bool rolls, bool loaded) {
    spend();
    if (event.frameSize > mostLocals || !event.node.cast.empty()) throw Unfit();
    const Node& node = event.node;
    for (Index slot = 0; slot < node.givenCount && !loaded; ++slot)
        for (const Lane lane : lanes) locals_[slot][lane] = schema_.events[node.event].params[slot].start;
    passBars(event, lanes);
    passConditions(node, lanes);
    if (!node.chance || lanes.empty()) return;
    Column scratch;
    Column rolled;
    const Source percent = eval(*node.chance, lanes, scratch);
    Lanes rolling = lanes;
    if (!node.chance->expr.isConstant() || node.chance->expr.value >= 100)
        for (const Lane sure : rolling.keepIf([&](Lane lane) { return percent[lane] < 100; })) rolled[sure] = 0;
    roll(&node, NodeHistory::ForChance, rolling, rolled, rolls);
    countStops(node, Gate::Chance, lanes.keepIf([&](Lane lane) { return rolled[lane] * 100 < percent[lane]; }));
}

Lanes Cohort::tryEvent(const Event& event, Lanes lanes, bool loaded) {
    passGates(event, lanes, true, loaded);
    if (lanes.empty()) return lanes;
    if (!event.cooldown.expr.isConstant() || event.cooldown.expr.value > 0) {
        Column scratch;
        const Source turns = eval(event.cooldown, lanes, scratch);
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
    run(node.effectsProgram.get(), &node, lanes);
    if (node.jump) jumpFrom(node, lanes);
    if (!node.outcomes.empty()) {
        // The outcome would need its own locals, and its jump would have to wait for the offer.
        if (!node.choices.empty() && (!node.locals.empty() || jumps_ > 0)) throw Unfit();
        awaitOutcome(node, lanes);
    }
    if (!node.choices.empty()) openOffer(node, lanes);
}

void Cohort::awaitOutcome(const Node& node, Lanes& lanes) {
    Lanes atOnce = lanes;
    if (node.delay) {
        Column scratch;
        const Source turns = eval(*node.delay, lanes, scratch);
        for (const Lane lane : atOnce.keepIf([&](Lane own) { return rounded(turns[own]) <= 0; }))
            wait(lane, pending(node, lane, turn_ + rounded(turns[lane])));
    }
    pickOutcome(node, atOnce);
    dropEnded(lanes);
}

void Cohort::jumpFrom(const Node& node, Lanes lanes) {
    if (lanes.empty()) return;
    if (jumps_ == mostJumps) throw Unfit();
    hasJumped_ = true;
    const Scoped jumping(jumps_, jumps_ + 1);
    const Jump& jump = *node.jump;
    const Node& target = *rules_.node(jump.place);
    if (jump.to == Jump::To::Outcomes) {
        rolling_ = &target;
        awaitOutcome(target, lanes);
    } else if (jump.to == Jump::To::Choices) {
        const auto isTarget = [&](const Pending& offer) { return offer.thing == target.place * 2; };
        for (const Lane lane : lanes)
            if (std::ranges::any_of(offers_[lane], isTarget)) throw Unfit(); // it would have to be replaced
        openOffer(target, lanes);
    } else {
        for (const Lane lane : lanes) {
            std::array<Value, mostLocals> own{};
            for (Index slot = 0; slot < jump.sources.size(); ++slot)
                if (jump.sources[slot] != noIndex) own.at(slot) = locals_[jump.sources[slot]][lane];
            for (Index slot = 0; slot < jump.sources.size(); ++slot) locals_[slot][lane] = own.at(slot);
        }
        if (census_) census_->arrivals[target.place] += lanes.size();
        happen(target, lanes);
    }
}

void Cohort::run(const Program* effects, const Node* node, Lanes& lanes) {
    rolling_ = node;
    if (!effects) return;
    spend(effects->work);
    Column unused;
    execute(*effects, 0, lanes, unused);
    if (ending_.empty()) return;
    for (const Lane lane : ending_) endings_[lane] = node ? node->place : noIndex;
    ending_.clear();
    living_.keepIf([&](Lane lane) { return !endings_[lane]; });
    dropEnded(lanes);
}

void Cohort::perform(const Statement& statement, const Column* operands, const Lanes& lanes) {
    const Expr& target = statement.target;
    if (statement.verb == Verb::Fire) {
        fire(statement, operands, lanes);
    } else if (statement.verb == Verb::End) {
        ending_.insert(ending_.end(), lanes.begin(), lanes.end());
    } else if (statement.verb == Verb::Assign && target.op == Op::Variable && target.type.is(Type::Base::Bool)) {
        const auto [timer, isNew] = timers_.try_emplace(target.index);
        if (isNew) timer->second.fill(-1);
        for (Column& flag = values_[target.index]; const Lane lane : lanes) {
            if (Value& end = timer->second[lane]; end >= 0 || flag[lane] == 0) // what is held for good stays for good
                end = std::max(end, turn_ + std::max(0.0, rounded(operands[DurationOperand][lane])));
            flag[lane] = 1;
        }
    } else if (statement.verb == Verb::Assign) {
        assign(statement, operands, lanes);
    } else if (statement.verb != Verb::Emit) {
        throw Unfit();
    }
}

void Cohort::assign(const Statement& statement, const Column* operands, const Lanes& lanes) {
    const bool isKeyed = statement.target.op == Op::Keyed;
    const Expr& target = statement.target.withoutKey();
    const bool isPlain = !statement.duration && (target.type.is(Type::Base::Bool) || target.type.is(Type::Base::Enum));
    if (target.op != Op::Variable || (!target.type.isNumeric() && !isPlain) ||
        (isKeyed && !statement.target.args[1].type.is(Type::Base::Enum)))
        throw Unfit();
    spend();
    if (statement.duration) timedChanges_.resize(laneCount);
    const bool sets = statement.assignment == Assignment::Set;
    for (const Lane lane : lanes) {
        const Place place{0, target.index, isKeyed ? keyOf(operands[FirstArgument][lane], false) : 0};
        Value& own = values_[columnOf(place)][lane];
        const Value operand = operands[ValueOperand][lane];
        const Value result = sets ? operand : applied(statement.assignment, own, operand);
        if (std::abs(result) > limits::number) throw Unfit();
        const Value before = std::exchange(own, schema_.variables[target.index].fit(result));
        if (statement.duration) {
            if (timedChanges_[lane].size() > limits::forecastTurns) throw Unfit();
            timedChanges_[lane].add(place, endOf(turn_, operands[DurationOperand][lane]), own - before);
        } else if (sets && !timedChanges_.empty()) {
            timedChanges_[lane].cancel(place);
        }
    }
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
            for (const Source chance = eval(*outcome.chance, own, share); const Lane lane : own)
                share[lane] = odds_[lane].addChance(chance[lane]);
        } else if (outcome.weight) {
            for (const Source weight = eval(*outcome.weight, own, share); const Lane lane : own)
                share[lane] = odds_[lane].addWeight(weight[lane]);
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
