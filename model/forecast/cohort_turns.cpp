#include "model/forecast/cohort.h"
#include "runtime/rules/value_json.h"

namespace befall {
namespace {

bool ends(const Node& node) {
    return std::ranges::any_of(node.effects, [](const Effect& effect) { return effect.statement.verb == Verb::End; }) ||
           std::ranges::any_of(node.outcomes, ends) || std::ranges::any_of(node.choices, ends);
}

} // namespace

bool Cohort::mayFit(const Plan& plan) {
    constexpr std::size_t mostPaths = 10'000; // each takes kilobytes
    const Schema& schema = plan.rules->schema();
    return schema.kinds.empty() && plan.rules->reactions().empty() && schema.paths.size() <= mostPaths &&
           plan.player.answers.empty() && !plan.player.goal;
}

Cohort::Cohort(const Plan& plan, Census& census)
    : plan_(plan), rules_(*plan.rules), schema_(rules_.schema()), counts_(census), values_(schema_.variables.size()),
      locals_(mostLocals), steps_(schema_.paths.size() * 2), firings_(schema_.paths.size() * 2) {
    for (Index position = 0; position < schema_.events.size(); ++position)
        canEnd_ = canEnd_ || ends(rules_.event(position).node);
}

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
    histories_ = blankHistories(plan_);
    for (Lists* lists : {&offers_, &waiting_, &queue_})
        for (std::vector<Pending>& list : *lists) list.clear();
    queued_ = 0;
    savedLocals_.clear();
    freeLocals_.clear();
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

} // namespace befall
