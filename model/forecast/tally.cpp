#include "model/forecast/tally.h"

namespace befall {
namespace {

bool canBeCharted(const Variable& variable) {
    return variable.type.isNumeric() || variable.type.is(Type::Base::Bool) || variable.type.is(Type::Base::Enum);
}

bool hasSeries(const Variable& variable) { return !variable.keys && canBeCharted(variable); }

// Entities come and go, so what they key has no series.
std::vector<Place> keyedPlaces(const Schema& schema) {
    std::vector<Place> places;
    for (Index slot = firstDeclaredSlot; slot < schema.variables.size(); ++slot) {
        const Variable& variable = schema.variables[slot];
        if (!variable.keys || !variable.keys->is(Type::Base::Enum) || !canBeCharted(variable)) continue;
        for (Index value = 0; value < schema.enums[variable.keys->of].values.size(); ++value)
            places.push_back({0, slot, value + 1});
    }
    return places;
}

} // namespace

std::vector<Series> seriesOf(const Plan& plan) {
    const Schema& schema = plan.rules->schema();
    std::vector<Series> all;
    for (Index slot = firstDeclaredSlot; slot < schema.variables.size(); ++slot)
        if (const Variable& variable = schema.variables[slot]; hasSeries(variable))
            all.push_back({&variable, variable.type});
    for (const Place place : keyedPlaces(schema)) {
        const Variable& variable = schema.variables[place.slot];
        all.push_back(
            {&variable, variable.type, false, &schema.enums[variable.keys.value_or(Type()).of].values[place.key - 1]});
    }
    for (const Kind& kind : schema.kinds) all.push_back({&kind, intType, true});
    for (Series& series : all)
        if (series.type.is(Type::Base::Enum)) {
            const Table<Named>& values = schema.enums[series.type.of].values;
            series.categories = {values.begin(), values.end()};
        }
    for (const auto& watch : plan.watches)
        all.push_back(
            {.named = &watch->named, .type = watch->code.expr.type, .isWatch = true, .categories = watch->categories});
    return all;
}

Index turnOf(const Scenario::Expectation& test, const Plan& plan) {
    return test.at ? indexOf(rounded(std::min<double>(*test.at, limits::forecastTurns))) : plan.turns;
}

Tally::Tally(const Plan& played)
    : plan(played), census(*played.rules, played.turns), scenario_(played.scenario()),
      keyed_(keyedPlaces(played.rules->schema())), lastTurn_(played.turns),
      batch_(seriesOf(played).size(), played.turns) {
    const Schema& schema = plan.rules->schema();
    for (Index slot = firstDeclaredSlot; slot < schema.variables.size(); ++slot)
        if (hasSeries(schema.variables[slot])) slots_.push_back(slot);
    const std::vector<Series> series = seriesOf(plan);
    for (const Index slot : slots_) {
        if (stretches_.empty() || stretches_.back().first + stretches_.back().second != slot)
            stretches_.emplace_back(slot, 0);
        ++stretches_.back().second;
    }
    histograms.reserve(series.size() * (plan.turns + std::size_t{1}));
    for (Index turn = 0; turn <= plan.turns; ++turn)
        for (const Series& one : series)
            histograms.emplace_back(!one.type.is(Type::Base::Number), sizeOf(one.categories));
    for (const Scenario::Expectation& test : scenario_.expectations) testTurns_.push_back(turnOf(test, plan));
    for (const Index turn : testTurns_) lastTurn_ = std::max(lastTurn_, turn);
    tests.resize(testTurns_.size());
    plan.start.logging = false;
}

void Tally::judge(const World& world, Sighting now) {
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (testTurns_[i] != now.turn) continue;
        const bool holds = world.peek(scenario_.expectations[i].that).value_or(0) != 0;
        tests[i].at(holds ? 1 : 0).add({1, now});
    }
}

void Tally::noteValues(const World& world, Sighting now) {
    const State& state = world.state();
    Index series = 0;
    for (const auto& [slot, count] : stretches_) {
        batch_.note(now.run, now.turn, series, {&state.values[slot], count});
        series += count;
    }
    gathered_.clear();
    for (const Place place : keyed_) gathered_.push_back(state.at(place));
    for (const std::vector<Index>& living : state.living) gathered_.push_back(sizeOf(living));
    for (const auto& watch : plan.watches) gathered_.push_back(watch->valueIn(world));
    if (!gathered_.empty()) batch_.note(now.run, now.turn, series, gathered_);
}

void Tally::playRun(Index run, const std::atomic<bool>& cancelled) {
    Start start = plan.start;
    start.seed += run;
    start.observer.census = &census;
    census.now = {run, 0};
    World world(plan.rules, start);
    const State& state = world.state();
    bool goesOn = true;
    for (Index turn = 0; turn <= lastTurn_ && !cancelled.load(std::memory_order_relaxed); ++turn) {
        census.now.turn = turn;
        goesOn = goesOn && (turn == 0 || plan.player.step(world));
        if (goesOn) {
            plan.player.answerOffers(world);
            world.reviewReactions();
        }
        judge(world, census.now);
        if (turn > plan.turns) continue;
        noteValues(world, census.now);
        if (turn < plan.turns) continue;
        world.observe({});
        if (const Node* ending = world.journal().ending; state.ended && !world.journal().ranAway)
            endings[ending ? ending->place : noIndex].add({1, {run, std::min(turn, indexOf(state.turn()) + 1)}});
    }
    census.flush();
    noteFaults(world, run);
}

void Tally::noteFaults(const World& world, Index run) {
    for (const Fault& fault : world.journal().faults) {
        const Count count{1, {run, indexOf(fault.turn)}};
        faults.try_emplace({fault.path, fault.expression, fault.message.english()}, FaultCount{fault, {}})
            .first->second.count.add(count);
        if (world.journal().ranAway) runaway = FaultCount{fault, count};
    }
}

void Tally::noteColumns(Index firstRun, Index count, std::vector<double>& sums) {
    Cohort& cohort = *cohort_;
    for (const Index slot : slots_)
        sums.push_back(histograms[sums.size()].add({cohort.values(slot).data(), count}, firstRun));
    for (const Place place : keyed_)
        sums.push_back(histograms[sums.size()].add({cohort.values(place).data(), count}, firstRun));
    for (Index kind = 0; kind < plan.rules->schema().kinds.size(); ++kind) {
        histograms[sums.size()].add(0, count, firstRun);
        sums.push_back(0);
    }
    for (const auto& watch : plan.watches) {
        if (watch->code.expr.type.is(Type::Base::Entity)) throw Cohort::Unfit();
        const Column values = cohort.valuesOf(watch->code, watch->valueOfFault());
        sums.push_back(histograms[sums.size()].add({values.data(), count}, firstRun));
    }
}

std::vector<double> Tally::playInStep(Index firstRun, Index count, const std::atomic<bool>& cancelled) {
    if (!cohort_) cohort_ = std::make_unique<Cohort>(plan, census);
    Cohort& cohort = *cohort_;
    std::vector<double> sums;
    sums.reserve(histograms.size());
    cohort.begin(firstRun, count);
    for (Index turn = 0; turn <= lastTurn_ && !cancelled; ++turn) {
        if (turn > 0) cohort.playTurn();
        for (std::size_t i = 0; i < tests.size(); ++i) {
            if (testTurns_[i] != turn) continue;
            Across<bool> holds{};
            for (const Lane lane : cohort.where(scenario_.expectations[i].that)) holds[lane] = true;
            for (Index lane = 0; lane < count; ++lane)
                tests[i].at(holds[lane] ? 1 : 0).add({1, {firstRun + lane, turn}});
        }
        if (turn > plan.turns) continue;
        noteColumns(firstRun, count, sums);
        if (turn < plan.turns) continue;
        cohort.stopCounting();
        for (Index lane = 0; lane < count; ++lane)
            if (const auto ending = cohort.endingOf(static_cast<Lane>(lane)))
                endings[*ending].add(
                    {1, {firstRun + lane, std::min(turn, indexOf(cohort.values(turnSlot)[lane]) + 1)}});
    }
    for (Index lane = 0; lane < count && !cancelled; ++lane) {
        if (!cohort.mayHaveFaulted(static_cast<Lane>(lane))) continue;
        noteFaults(plan.played(plan.player, plan.start.seed + firstRun + lane, lastTurn_), firstRun + lane);
    }
    return sums;
}

std::vector<double> Tally::play(Index firstRun, Index count, const std::atomic<bool>& cancelled) {
    if (!plan.oneByOne) return playInStep(firstRun, count, cancelled);
    for (Index run = firstRun; run < firstRun + count; ++run) {
        playRun(run, cancelled);
        if (runaway || cancelled) return {};
    }
    return batch_.pour(histograms, firstRun, count);
}

void Tally::add(const Tally& other) {
    census.add(other.census);
    for (std::size_t i = 0; i < histograms.size(); ++i) histograms[i].add(other.histograms[i]);
    for (std::size_t i = 0; i < tests.size(); ++i)
        for (const std::size_t side : {0U, 1U}) tests[i].at(side).add(other.tests[i].at(side));
    for (const auto& [place, count] : other.endings) endings[place].add(count);
    for (const auto& [key, theirs] : other.faults) {
        FaultCount& own = faults[key];
        if (theirs.count.first < own.count.first) own.fault = theirs.fault;
        own.count.add(theirs.count);
    }
    if (other.runaway && (!runaway || other.runaway->count.first < runaway->count.first)) runaway = other.runaway;
}

} // namespace befall
