#include "model/balance/words.h"

#include "runtime/base/names.h"

namespace befall {

std::string shortNumber(double number) {
    if (number == 0) return "0";
    const double perUnit = std::pow(10.0, std::clamp(2 - std::floor(std::log10(std::abs(number))), 0.0, 12.0));
    return numberText(std::round(number * perUnit) / perUnit);
}

std::string percentText(double share) {
    if (share > 0 && share < 0.0005) return "<0.1%";
    if (share < 1 && share >= 0.9995) return ">99.9%";
    return numberText(std::round(share * 1000) / 10) + '%';
}

std::string shareText(const Share& share, Index runs) {
    if (share.value == 0) return "never in " + std::to_string(runs) + (runs == 1 ? " run" : " runs");
    return percentText(share.value) + " ± " + numberText(std::ceil(share.margin * 1000) / 10);
}

std::string seriesValueText(const Schema& schema, const Series& series, Value value) {
    if (!series.type.is(Type::Base::Enum)) return shortNumber(value);
    return titleOf(schema, schema.enums[series.type.of].values[indexOf(value)]);
}

std::string heldBackText(const Frequency& own, const Schema* forLabels) {
    if (own.looks == 0) return "nothing led to it";
    const GateStats* gateStats = own.tightest();
    if (!gateStats) return {};
    const std::map<Gate, const char*> words = {{Gate::Broken, "its error"},      {Gate::Pool, "its pool's conditions"},
                                               {Gate::Armed, "not armed again"}, {Gate::Once, "only once"},
                                               {Gate::Open, "its open offer"},   {Gate::Cast, "nobody fits"},
                                               {Gate::Limit, "crowded out"},     {Gate::Draw, "not drawn"},
                                               {Gate::Answer, "not chosen"},     {Gate::Off, "it is off"},
                                               {Gate::Hand, "a full hand"},      {Gate::Fallback, "other choices"}};
    if (const Code* condition = gateStats->condition)
        return forLabels ? codeWithLabels(*forLabels, condition->origin.source) : condition->origin.source;
    if (const auto& chance = own.node->chance; gateStats->gate == Gate::Chance && chance && chance->expr.isConstant())
        return "chance, " + numberText(chance->expr.value) + '%';
    return words.contains(gateStats->gate) ? words.at(gateStats->gate) : gateName(gateStats->gate);
}

std::string doubtText(const Verdict& verdict) { return verdict.isClose() ? ", too close to be sure" : ""; }

std::string wantedText(const Scenario::Expectation& test) {
    if (test.atMost == 100) return "at least " + numberText(test.atLeast) + '%';
    return (test.atLeast == 0 ? "at most " : numberText(test.atLeast) + " to ") + numberText(test.atMost) + '%';
}

std::vector<std::pair<const Frequency*, int>> byRarity(const Forecast& forecast,
                                                       const std::function<bool(const Node&)>& withBranches) {
    std::vector<const Frequency*> events;
    for (const Frequency& own : forecast.paths)
        if (own.node && &forecast.plan.rules->event(own.node->event).node == own.node) events.push_back(&own);
    std::ranges::sort(events, [](const Frequency* a, const Frequency* b) {
        return std::tie(a->seen.value, a->mean, a->node->id) < std::tie(b->seen.value, b->mean, b->node->id);
    });
    std::vector<std::pair<const Frequency*, int>> rows;
    const auto add = [&](const Node& node, int depth, const auto& self) -> void {
        rows.emplace_back(&forecast.paths[node.place], depth);
        if (depth == 0 && !withBranches(node)) return;
        for (const Node& outcome : node.outcomes) self(outcome, depth + 1, self);
        for (const Node& choice : node.choices) self(choice, depth + 1, self);
    };
    for (const Frequency* event : events) add(*event->node, 0, add);
    return rows;
}

} // namespace befall
