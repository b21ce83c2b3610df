#include "model/forecast/cohort.h"
#include "runtime/rules/value_json.h"

namespace befall {
namespace {

bool ends(const Program* effects) {
    return effects &&
           std::ranges::any_of(effects->commands, [](const auto& one) { return one.first->verb == Verb::End; });
}

/// 0 unless an enum keys it.
std::size_t keyCountOf(const Schema& schema, const Variable& variable) {
    return variable.keys && variable.keys->is(Type::Base::Enum) ? schema.enums[variable.keys->of].values.size() : 0;
}

} // namespace

bool Cohort::mayFit(const Plan& plan) {
    constexpr std::size_t mostPaths = 10'000; // each takes kilobytes
    std::size_t columns = 0;
    for (const Variable& variable : plan.rules->schema().variables)
        columns += keyCountOf(plan.rules->schema(), variable);
    const Player& player = plan.player;
    const bool isPlainPlayer = !player.wishes && (player.answers.empty() || player.strategy != Strategy::Ignore) &&
                               std::ranges::all_of(player.answers, [](const auto& one) { return one.targets.empty(); });
    return isPlainPlayer && plan.scenario().entities.empty() && plan.rules->reactionsOf(std::nullopt).empty() &&
           plan.rules->schema().paths.size() + columns <= mostPaths;
}

Cohort::Cohort(const Plan& plan, Census& census)
    : plan_(plan), rules_(*plan.rules), schema_(rules_.schema()), counts_(census), values_(schema_.variables.size()),
      locals_(mostLocals), steps_(schema_.paths.size() * 2), firings_(schema_.paths.size() * 2) {
    for (const Variable& variable : schema_.variables) {
        firstKeys_.push_back(sizeOf(values_));
        values_.resize(values_.size() + keyCountOf(schema_, variable));
    }
    for (Index place = 0; place < schema_.paths.size(); ++place)
        canEnd_ = canEnd_ || (rules_.node(place) && ends(rules_.node(place)->effectsProgram.get()));
    for (const Formula& formula : schema_.formulas) canEnd_ = canEnd_ || ends(formula.effectsProgram.get());
}

void Cohort::begin(Index firstRun, Index count) {
    const Scenario& scenario = plan_.scenario();
    if (scenario.frameSize > mostLocals) throw Unfit();
    census_ = &counts_;
    firstRun_ = firstRun;
    all_ = {};
    for (Index lane = 0; lane < count; ++lane) all_.add(static_cast<Lane>(lane));
    living_ = all_;
    for (Index slot = 0; slot < firstKeys_.size(); ++slot) {
        values_[slot].fill(scenario.values[slot]);
        const Index end = slot + 1 < firstKeys_.size() ? firstKeys_[slot + 1] : sizeOf(values_);
        for (Index column = firstKeys_[slot]; column < end; ++column) values_[column] = values_[slot];
    }
    for (const auto& [entity, slot, key, value] : scenario.keyed) values_[columnOf({entity, slot, key})].fill(value);
    StringPool strings = scenario.strings;
    for (const auto& [slot, json] : plan_.start.overrides) {
        const Variable& variable = schema_.variables[slot];
        if (variable.keys) throw Unfit();
        values_[slot].fill(variable.fit(ValueReader{schema_, strings}.read(json, variable.type).value));
    }
    histories_ = blankHistories(plan_);
    for (Lists* lists : {&offers_, &waiting_, &queue_})
        for (std::vector<Pending>& list : *lists) list.clear();
    queued_ = 0;
    savedLocals_.clear();
    freeLocals_.clear();
    timers_.clear();
    timedChanges_.clear();
    faulted_.reset();
    endings_.fill(std::nullopt);
    playedTurn_ = 0;
    setTurn(0);
    Lanes lanes = living_;
    run(scenario.setupProgram.get(), nullptr, lanes);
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
    for (const Lane lane : timedChanges_.empty() ? Lanes() : living_) {
        timedChanges_[lane].endDue(turn_, [&](Place place, Value change) {
            Value& number = values_[columnOf(place)][lane];
            const Value wanted = number - change;
            number = schema_.variables[place.slot].fit(wanted);
            return number - wanted;
        });
    }
    runWaiting();
    for (Index pool = 0; pool < schema_.pools.size() && !living_.empty(); ++pool) runPool(pool);
    answerOffers();
}

void Cohort::dropEnded(Lanes& lanes) const {
    if (living_.size() < all_.size()) lanes.keepIf([&](Lane lane) { return !endings_[lane]; });
}

} // namespace befall
