#include "model/forecast/forecaster.h"

namespace befall {
namespace {

class Summarizer {
public:
    Summarizer(const Tally& tally, Index runs)
        : tally_(tally), census_(tally.census), rules_(*tally.plan.rules), runs_(runs) {}

    /// `sums` are those of each series at each turn, over all the runs.
    Forecast run(std::span<const double> sums) && {
        out_.plan = tally_.plan;
        out_.runs = runs_;
        if (const auto& runaway = tally_.runaway) {
            out_.ranAway = true;
            out_.runs = runs_ = runaway->count.first.run + 1;
            out_.faults.push_back({runaway->fault, shareOf(runaway->count)});
            return std::move(out_);
        }
        out_.paths.resize(census_.places);
        for (Index position = 0; position < rules_.schema().events.size(); ++position) addEvent(rules_.event(position));
        addSeries(sums);
        addVerdicts();
        for (const auto& [place, count] : tally_.endings)
            out_.endings.push_back({place == noIndex ? nullptr : rules_.node(place), shareOf(count)});
        std::ranges::stable_sort(out_.endings, std::greater(), [](const Ending& one) { return one.share.value; });
        for (const auto& [key, one] : tally_.faults) out_.faults.push_back({one.fault, shareOf(one.count)});
        return std::move(out_);
    }

private:
    [[nodiscard]] std::optional<Witness> witnessOf(Sighting sighting) const {
        if (sighting.run == noIndex) return std::nullopt;
        return Witness{tally_.plan.start.seed + sighting.run, sighting.turn};
    }
    [[nodiscard]] Share shareOf(const Tally::Count& count) const {
        return Share::of(count.runs, runs_, witnessOf(count.first));
    }
    [[nodiscard]] double perRun(double total) const { return total / std::max<Index>(runs_, 1); }

    /// Until the gates are added, `looks` are the times that it happened.
    Frequency& count(const Node& node) {
        Frequency& own = out_.paths[node.place];
        own = {};
        own.node = &node;
        const Index turns = tally_.plan.turns;
        const auto cell = [&](Index turn) { return (std::size_t{turn} * census_.places) + node.place; };
        std::uint64_t seen = 0;
        if (census_.firstSeen[node.place].run != noIndex) {
            own.byTurn.reserve(turns + std::size_t{1});
            for (Index turn = 0; turn <= turns; ++turn) {
                own.looks += census_.happenings[cell(turn)];
                seen += census_.firsts[cell(turn)];
                own.byTurn.push_back(static_cast<float>(perRun(static_cast<double>(census_.happenings[cell(turn)]))));
            }
            constexpr std::array<std::uint64_t, 3> percents = {5, 50, 95};
            for (std::size_t i = 0; i < percents.size(); ++i) {
                Index& turn = own.firstTurn.at(i);
                for (std::uint64_t below = 0; (below += census_.firsts[cell(turn)]) * 100 < percents.at(i) * seen;)
                    ++turn;
            }
        }
        own.mean = perRun(static_cast<double>(own.looks));
        own.seen = shareOf({seen, census_.firstSeen[node.place]});
        return own;
    }

    void addGate(Frequency& own, Gate gate, bool isAlwaysShown, Index condition = 0) const {
        const Index counter = census_.counterOf(own.node->place, gate, condition);
        const std::uint64_t stops = census_.stops[counter];
        if (!isAlwaysShown && stops == 0) return;
        own.funnel.push_back({gate, gate == Gate::When ? &conditionOf(*own.node, condition) : nullptr, stops,
                              witnessOf(census_.firstStop[counter])});
        own.looks += stops;
    }

    void addConditions(Frequency& own) const {
        const Node& node = *own.node;
        addGate(own, Gate::Cast, !node.cast.empty());
        for (Index i = 0; i < node.when.size() + node.requirements.size(); ++i) addGate(own, Gate::When, true, i);
        addGate(own, Gate::Fallback, node.isFallback);
        addGate(own, Gate::Weight, false);
    }

    void addEvent(const Event& event) {
        Frequency& own = count(event.node);
        const Pool* pool = event.pool ? &rules_.schema().pools[*event.pool] : nullptr;
        const bool isDrawn = pool && pool->mode == Pool::Mode::Draw;
        addGate(own, gateOfBroken(event), event.broken);
        addGate(own, Gate::Pool, pool && !pool->when.empty());
        addGate(own, Gate::Armed, false);
        addGate(own, Gate::Once, event.once);
        addGate(own, Gate::Cooldown, !event.cooldown.expr.isConstant() || event.cooldown.expr.value > 1);
        addGate(own, Gate::Open, false);
        addConditions(own);
        addGate(own, Gate::Chance, event.node.chance != nullptr);
        addGate(own, Gate::Limit, pool && pool->limit && !isDrawn);
        addGate(own, Gate::Hand, pool && pool->hand);
        addGate(own, Gate::Draw, isDrawn);
        addChildren(event.node);
    }

    void addChildren(const Node& parent) {
        const auto add = [&](const Node& child, std::uint64_t looks, Gate last) {
            Frequency& own = count(child);
            addConditions(own);
            looks += census_.arrivals[child.place];
            own.funnel.push_back({last, nullptr, looks - std::min(looks, own.looks)});
            own.looks = std::max(looks, own.looks);
            addChildren(child);
        };
        for (const Node& outcome : parent.outcomes) add(outcome, census_.picks[parent.place], Gate::Chance);
        for (const Node& choice : parent.choices) add(choice, census_.askings[parent.place], Gate::Answer);
    }

    void addSeries(std::span<const double> sums) {
        out_.series = seriesOf(tally_.plan);
        const Hash seed = tally_.plan.start.seed;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            const Histogram& spread = tally_.histograms[i];
            Series& series = out_.series[i % out_.series.size()];
            for (Index bin = 0; !series.categories.empty() && bin < spread.counts().size(); ++bin) {
                if (spread.counts()[bin] == 0) continue;
                std::vector<double>& shares = series.shares[indexOf(spread.lowest.value) + bin];
                shares.resize(tally_.plan.turns + std::size_t{1});
                shares[series.points.size()] = perRun(spread.counts()[bin]);
            }
            series.points.push_back({perRun(sums[i]), spread.lowest.value, spread.percentile(5), spread.percentile(25),
                                     spread.percentile(50), spread.percentile(75), spread.percentile(95),
                                     spread.highest.value, seed + spread.lowest.run, seed + spread.highest.run});
        }
    }

    void addVerdicts() {
        for (std::size_t i = 0; i < tally_.tests.size(); ++i) {
            const Scenario::Expectation& test = tally_.plan.scenario().expectations[i];
            const auto& [failing, holding] = tally_.tests[i];
            const double percent = perRun(100.0 * static_cast<double>(holding.runs));
            out_.verdicts.push_back({&test, turnOf(test, tally_.plan), shareOf(holding), witnessOf(failing.first),
                                     percent >= test.atLeast && percent <= test.atMost});
        }
    }

    const Tally& tally_;
    const Census& census_;
    const Rules& rules_;
    Index runs_;
    Forecast out_;
};

} // namespace

Forecast Forecaster::result() const {
    if (tallies_.size() == 1) return Summarizer(*tallies_[0], runs_).run(sums_);
    Tally all(tallies_[0]->plan);
    for (const auto& tally : tallies_) all.add(*tally);
    return Summarizer(all, runs_).run(sums_);
}

} // namespace befall
