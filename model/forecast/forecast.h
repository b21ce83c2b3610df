#pragma once

#include "model/forecast/watch.h"
#include "runtime/world/player.h"

namespace befall {

/// How many runs `befall forecast` plays unless it is told.
inline constexpr Index usualRuns = 1000;

/// What is played many times. Run i has the seed of `start` plus i.
struct Plan {
    std::shared_ptr<const Rules> rules;
    Start start;
    Player player;
    Index turns = 40;
    bool oneByOne = false; ///< never in a Cohort, which is quicker and finds the same
    std::vector<std::shared_ptr<const Watch>> watches = {};

    [[nodiscard]] const Scenario& scenario() const {
        return start.scenario ? *start.scenario : rules->defaultScenario();
    }
    /// A new world that keeps no log.
    [[nodiscard]] World worldWith(Hash seed) const;
    /// That world, after the player has played this many turns of it.
    [[nodiscard]] World played(const Player& by, Hash seed, Index turnCount) const;
};

/// A playthrough that shows something, and the turn to play it to.
struct Witness {
    Hash seed = 0;
    Index turn = 0;
};

/// A share of the runs, from 0 to 1.
struct Share {
    double value = 0;
    double margin = 0; ///< the true share lies this near, with 95% confidence
    std::optional<Witness> witness = std::nullopt;

    [[nodiscard]] static Share of(std::uint64_t count, Index runs, std::optional<Witness> witness);
    /// The margin that this share would have in so many runs.
    [[nodiscard]] static double marginAt(double share, Index runs);
};

/// One gate of a node, and the looks that it was the first to stop.
struct GateStats {
    Gate gate = Gate::None;
    const Code* condition = nullptr; ///< for Gate::When
    std::uint64_t stops = 0;
    std::optional<Witness> witness = std::nullopt;
};

/// Of an event, a choice or an outcome.
struct Frequency {
    const Node* node = nullptr;
    double mean = 0; ///< times a run
    Share seen;
    std::array<Index, 3> firstTurn = {}; ///< its 5th, 50th and 95th percentile, among the runs that see it
    std::vector<float> byTurn;           ///< times a run; empty if it never happened
    std::uint64_t looks = 0;
    std::vector<GateStats> funnel; ///< in the order in which they are met

    /// The gate that lets the smallest share through; null if none stops anything.
    [[nodiscard]] const GateStats* tightest() const;
    /// The share of all looks that get past this gate of `funnel`.
    [[nodiscard]] double shareAfter(const GateStats& gateStats) const;
};

/// A variable, its value for one key of an enum, the number of entities of a kind, or a watch, at each turn from 0.
struct Series {
    const Named* named = nullptr;
    Type type;
    bool countsKind = false;
    const Named* key = nullptr;
    bool isWatch = false;
    std::span<const Named> categories = {}; ///< what each value stands for, if it is no amount
    struct Point {
        double mean = 0;
        Value lowest = 0;
        Value p5 = 0;
        Value p25 = 0;
        Value p50 = 0;
        Value p75 = 0;
        Value p95 = 0;
        Value highest = 0;
        Hash lowestSeed = 0;
        Hash highestSeed = 0;
    };
    std::vector<Point> points = {};
    std::map<Index, std::vector<double>> shares = {}; ///< by turn, of each category that came about

    [[nodiscard]] std::string id() const { return key ? named->id + '[' + key->id + ']' : named->id; }
    [[nodiscard]] bool varies() const;
};

/// How a balance test came out.
struct Verdict {
    const Scenario::Expectation* test = nullptr;
    Index at = 0;
    Share share;                    ///< of the runs in which `that` holds
    std::optional<Witness> against; ///< a run in which it does not
    bool holds = true;

    /// A run of the kind that there are too many of, or failing that the rarer kind.
    [[nodiscard]] std::optional<Witness> telling() const;
    /// A bound lies within the margin of error, so more runs could give the other verdict.
    [[nodiscard]] bool isClose() const;
};

struct Ending {
    const Node* node = nullptr; ///< null for a scenario's `setup`
    Share share;
};

struct FaultShare {
    Fault fault;
    Share share;
};

struct Forecast {
    Plan plan;
    Index runs = 0;
    std::vector<Frequency> paths; ///< by place; a blank place has no node
    std::vector<Series> series;
    std::vector<Verdict> verdicts;
    std::vector<Ending> endings; ///< the commonest first
    std::vector<FaultShare> faults;
    bool ranAway = false; ///< a run passed a limit of play, so there is nothing but that fault

    [[nodiscard]] bool passes() const;
    /// By the position in `expect`. Null for a test that has an error.
    [[nodiscard]] const Verdict* verdictAt(Index position) const;
    /// These find their counterpart in a forecast of another version of the project, through any renaming.
    [[nodiscard]] const Frequency* find(const Forecast& other, const Node& ofOther) const;
    [[nodiscard]] const Series* find(const Series& ofOther) const;
    [[nodiscard]] const Verdict* find(const Verdict& ofOther) const;
};

/// Of one of several players, who stand side by side.
struct PlayerForecast {
    std::string name;
    std::shared_ptr<const Forecast> forecast;
};

/// The node's `when`, and then its `requires`.
[[nodiscard]] const Code& conditionOf(const Node& node, Index condition);

} // namespace befall
