#include "model/forecast/forecast.h"

namespace befall {
namespace {

std::string oldestPathOf(const Rules& rules, const Node& node) {
    const std::size_t dot = node.path.rfind('.');
    const Node* parent = dot == std::string::npos ? nullptr : rules.findNode(node.path.substr(0, dot));
    return (parent ? oldestPathOf(rules, *parent) + '.' : "") + node.oldestId();
}

bool asksOnlyForSeason(const Code& condition) {
    const Expr& asked = condition.expr;
    return asked.op >= Op::Equal && asked.op <= Op::GreaterOrEqual && asked.args[0].op == Op::Variable &&
           asked.args[0].index == seasonSlot && asked.args[1].isConstant();
}

} // namespace

// By Wilson's interval, which stays honest at 0 and 1: what was never seen may still happen.
Share Share::of(std::uint64_t count, Index runs, std::optional<Witness> witness) {
    constexpr double z = 1.959964;
    const double n = std::max<Index>(runs, 1);
    const double share = static_cast<double>(count) / n;
    const double centre = (share + (z * z / (2 * n))) / (1 + (z * z / n));
    const double reach = z * std::sqrt((share * (1 - share) / n) + (z * z / (4 * n * n))) / (1 + (z * z / n));
    return {share, reach + std::abs(centre - share), witness};
}

double Share::marginAt(double share, Index runs) { return of(indexOf(std::round(share * runs)), runs, {}).margin; }

const GateStats* Frequency::tightest() const {
    const GateStats* found = nullptr;
    double most = 0;
    std::uint64_t left = looks;
    for (const GateStats& gateStats : funnel) {
        if (gateStats.stops == 0) continue;
        double stopped = static_cast<double>(gateStats.stops) / static_cast<double>(left);
        // That autumn comes once a year tells a designer little, so the season is named only if nothing else is.
        const bool isSeason = gateStats.condition && asksOnlyForSeason(*gateStats.condition);
        if (isSeason && stopped < 1) stopped /= 100;
        left -= gateStats.stops;
        if (stopped <= most) continue;
        most = stopped;
        found = &gateStats;
    }
    return found;
}

double Frequency::shareAfter(const GateStats& gateStats) const {
    std::uint64_t left = looks;
    for (const GateStats* one = funnel.data(); one <= &gateStats; ++one) left -= one->stops;
    return looks == 0 ? 0 : static_cast<double>(left) / static_cast<double>(looks);
}

bool Series::varies() const {
    return std::ranges::any_of(
        points, [&](const Point& point) { return point.lowest != point.highest || point.p50 != points[0].p50; });
}

std::optional<Witness> Verdict::telling() const {
    const bool isTooCommon = holds ? share.value < 0.5 : share.value * 100 > test->atMost;
    return isTooCommon ? share.witness : against;
}

bool Verdict::isClose() const {
    return std::ranges::any_of(std::array{test->atLeast, test->atMost}, [&](double bound) {
        return bound > 0 && bound < 100 && std::abs(share.value - (bound / 100)) < share.margin;
    });
}

bool Forecast::passes() const { return faults.empty() && std::ranges::all_of(verdicts, &Verdict::holds); }

const Verdict* Forecast::verdictAt(Index position) const {
    const auto found = std::ranges::find(verdicts, position, [](const Verdict& own) { return own.test->position; });
    return found == verdicts.end() ? nullptr : &*found;
}

const Frequency* Forecast::find(const Forecast& other, const Node& ofOther) const {
    const Node* node = plan.rules->findNode(ofOther.path, true);
    if (!node) node = plan.rules->findNode(oldestPathOf(*other.plan.rules, ofOther), true);
    return node && node->place < paths.size() ? &paths[node->place] : nullptr;
}

const Series* Forecast::find(const Series& ofOther) const {
    const auto found = std::ranges::find_if(series, [&](const Series& own) {
        const bool hasSameKey =
            own.key && ofOther.key ? own.key->oldestId() == ofOther.key->oldestId() : own.key == ofOther.key;
        return own.countsKind == ofOther.countsKind && own.isWatch == ofOther.isWatch &&
               own.named->oldestId() == ofOther.named->oldestId() && hasSameKey;
    });
    return found == series.end() ? nullptr : &*found;
}

const Verdict* Forecast::find(const Verdict& ofOther) const {
    const auto found = std::ranges::find_if(verdicts, [&](const Verdict& own) {
        return own.at == ofOther.at && own.test->that.origin.source == ofOther.test->that.origin.source;
    });
    return found == verdicts.end() ? nullptr : &*found;
}

const Code& conditionOf(const Node& node, Index condition) {
    return condition < node.when.size() ? node.when[condition] : node.requirements[condition - node.when.size()].that;
}

} // namespace befall
