#include "model/forecast/cohort.h"
#include "runtime/rules/value_json.h"

namespace befall {

bool Cohort::mayFit(const Plan& plan) {
    constexpr std::size_t mostPaths = 10'000; // each takes kilobytes
    const Schema& schema = plan.rules->schema();
    return schema.kinds.empty() && plan.rules->reactions().empty() && schema.paths.size() <= mostPaths &&
           plan.player.answers.empty() && !plan.player.goal;
}

Cohort::Cohort(const Plan& plan, Census& census)
    : plan_(plan), rules_(*plan.rules), schema_(rules_.schema()), counts_(census), values_(schema_.variables.size()),
      locals_(mostLocals), histories_(schema_.paths.size() + 1), groupOf_(schema_.paths.size() * 2, noIndex) {}

void Cohort::begin(Index firstRun, Index count) {
    const Scenario& scenario = plan_.scenario();
    if (scenario.frameSize > mostLocals) throw Unfit();
    census_ = &counts_;
    firstRun_ = firstRun;
    all_ = {};
    for (Index lane = 0; lane < count; ++lane) all_.add(static_cast<Lane>(lane));
    living_ = all_;
    for (Index slot = 0; slot < values_.size(); ++slot) values_[slot].fill(scenario.values[slot]);
    StringPool strings = scenario.strings;
    for (const auto& [slot, json] : plan_.start.overrides) {
        const Variable& variable = schema_.variables[slot];
        values_[slot].fill(variable.fit(ValueReader{schema_, strings}.read(json, variable.type).value));
    }
    for (const auto& history : histories_)
        if (history) *history = {};
    for (Lists* lists : {&offers_, &waiting_, &queue_})
        for (std::vector<Pending>& list : *lists) list.clear();
    queued_ = 0;
    timers_.clear();
    endings_.fill(std::nullopt);
    playedTurn_ = 0;
    setTurn(0);
    Lanes lanes = living_;
    run(scenario.setup, nullptr, lanes);
    settle(all_);
    answerOffers();
}

void Cohort::setTurn(Index turn) {
    turn_ = turn;
    work_ = 0;
    if (living_.empty()) return;
    Value year = values_[yearSlot][*living_.begin()];
    Value season = values_[seasonSlot][*living_.begin()];
    if (schema_.seasons && turn > 1 && ++season >= schema_.enums[*schema_.seasons].values.size()) {
        season = 0;
        year = std::min(year + 1, limits::number);
    }
    for (const Lane lane : living_) {
        values_[turnSlot][lane] = turn;
        values_[yearSlot][lane] = year;
        values_[seasonSlot][lane] = season;
        dice_[lane] = diceOf(plan_.start.seed + firstRun_ + lane, turn);
    }
}

void Cohort::playTurn() {
    ++playedTurn_;
    expireOffers();
    setTurn(playedTurn_);
    for (auto& [slot, ends] : timers_) {
        for (const Lane lane : living_) {
            if (ends[lane] < 0 || ends[lane] > turn_) continue;
            ends[lane] = -1;
            values_[slot][lane] = 0;
        }
    }
    runWaiting();
    for (Index pool = 0; pool < schema_.pools.size() && !living_.empty(); ++pool) runPool(pool);
    answerOffers();
}

void Cohort::dropEnded(Lanes& lanes) const {
    if (living_.size() < all_.size()) lanes.keepIf([&](Lane lane) { return !endings_[lane]; });
}

void Cohort::settle(Lanes lanes) {
    for (int round = 0; queued_ > 0; ++round) {
        lanes.keepIf([&](Lane lane) { return !queue_[lane].empty(); });
        if (lanes.empty()) return;
        if (round > limits::firingDepth / 2) throw Unfit();
        const std::vector<Group> groups =
            groupsOf(lanes, [&](Lane lane) { return endings_[lane] ? nullptr : queue_[lane].data(); });
        for (const Lane lane : lanes) queue_[lane].erase(queue_[lane].begin());
        queued_ -= lanes.size();
        for (const Group& group : groups) tryEvent(rules_.event(group.node->event), group.lanes);
    }
}

void Cohort::runWaiting() {
    for (Lanes lanes = living_;;) {
        lanes.keepIf(
            [&](Lane lane) { return !waiting_[lane].empty() && waiting_[lane][0].turn <= turn_ && !endings_[lane]; });
        if (lanes.empty()) return;
        const std::vector<Group> groups = groupsOf(lanes, [&](Lane lane) { return waiting_[lane].data(); });
        for (const Lane lane : lanes) waiting_[lane].erase(waiting_[lane].begin());
        for (const Group& group : groups) {
            if (group.isFire)
                tryEvent(rules_.event(group.node->event), group.lanes);
            else
                pickOutcome(*group.node, group.lanes);
        }
        settle(lanes);
    }
}

void Cohort::tryWithin(const Event& event, Lanes lanes, Column& left) {
    if (Lanes crowded = lanes.keepIf([&](Lane lane) { return left[lane] > 0; }); census_ && !crowded.empty()) {
        passGates(event, crowded, false);
        countStops(event.node, Gate::Limit, crowded);
    }
    const Lanes fired = tryEvent(event, lanes);
    for (const Lane lane : fired) --left[lane];
    settle(fired);
}

// Each run has an order of its own, so the runs are sorted anew by the event that each tries first, second, and so on.
void Cohort::runTies(std::span<const Event* const> events, Lanes& lanes, Column& left) {
    const std::size_t count = events.size();
    std::vector<std::pair<Hash, Index>> order(count);
    std::vector<Index> tried(count * laneCount);
    for (const Lane lane : lanes) {
        for (Index i = 0; i < count; ++i) order[i] = {rollOf(dice_[lane], events[i]->node.keys.order, 0, 0), i};
        // Counting those that go before it has no branch to mispredict, as sorting has.
        constexpr std::size_t few = 64;
        if (count > few) std::ranges::sort(order);
        for (std::size_t i = 0; i < count; ++i) {
            std::size_t position = count > few ? i : 0;
            if (count <= few)
                for (const auto& other : order) position += other.first < order[i].first ? 1 : 0;
            tried[(position * laneCount) + lane] = order[i].second;
        }
    }
    std::vector<Lanes> groups(count);
    for (std::size_t position = 0; position < count; ++position) {
        for (const Lane lane : lanes) groups[tried[(position * laneCount) + lane]].add(lane);
        for (std::size_t i = 0; i < count; ++i) {
            if (!groups[i].empty()) tryWithin(*events[i], groups[i], left);
            groups[i].clear();
        }
        dropEnded(lanes);
    }
}

void Cohort::runPool(Index pool) {
    const Pool& declared = schema_.pools[pool];
    const Rules::Members& members = rules_.members(pool);
    if (declared.manual || members.events.empty()) return;
    if (declared.mode != Pool::Mode::All || !members.fixedOrder) throw Unfit();
    Lanes lanes = living_;
    for (const Code& condition : declared.when)
        for (const Lanes closed = sift(condition, lanes); const Event* event : members.events)
            countStops(event->node, Gate::Pool, closed);
    if (lanes.empty()) return;
    std::span<const Event* const> events = members.events;
    if (!members.bySeason.empty()) {
        const Rules::Seasonal& parted = members.bySeason[indexOf(values_[seasonSlot][*lanes.begin()])];
        for (const Event* event : parted.outOfSeason) {
            Lanes own = lanes;
            passBars(*event, own);
            countStops(event->node, Gate::When, own);
        }
        events = parted.inSeason;
    }
    Column left;
    if (declared.limit) {
        evalInto(declared.limit->expr, lanes, locals_.data(), left);
        for (const Lane lane : lanes) left[lane] = rounded(left[lane]);
    }
    for (std::size_t ties = 1; !events.empty(); events = events.subspan(std::exchange(ties, 1))) {
        while (declared.limit && ties < events.size() &&
               events[ties]->priority.expr.value == events[0]->priority.expr.value)
            ++ties;
        if (ties > 1)
            runTies(events.first(ties), lanes, left);
        else if (declared.limit)
            tryWithin(*events[0], lanes, left);
        else
            settle(tryEvent(*events[0], lanes));
        dropEnded(lanes);
    }
}

} // namespace befall
