#include "model/balance/words.h"

#include "model/balance/chart.h"
#include "runtime/base/names.h"

namespace befall {

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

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

std::string Naming::code(const std::string& source) const {
    if (!byLabels) return source;
    return replaceNames(source, [&](const std::string& name) {
        const std::size_t open = name.find('(');
        if (open == std::string::npos) return codeWithLabels(rules.schema(), name);
        return (name.starts_with("times") ? "times of “" : "turns since “") +
               path(name.substr(open + 1, name.size() - open - 2)) + "”";
    });
}

std::string Naming::series(const Series& own) const {
    const char* count = own.countsKind ? " (how many)" : "";
    if (own.isWatch || !byLabels) return code(own.id()) + count;
    return titleOf(rules.schema(), *own.named) + (own.key ? " › " + titleOf(rules.schema(), *own.key) : "") + count;
}

std::string Naming::shares(const Series& own, std::size_t most) const {
    std::vector<std::string> parts;
    for (const auto& [category, share] : commonestOf(own, sizeOf(own.points) - 1, most))
        parts.push_back((byLabels ? titleOf(rules.schema(), *category) : category->id) + ' ' + percentText(share));
    return join(parts, ", ");
}

TextTable tableByPlayer(std::span<const PlayerForecast> players, const Naming& naming) {
    TextTable table = {{"By player"}};
    std::map<std::pair<int, std::string>, std::vector<std::string>> rows;
    for (const auto& [name, own] : players) {
        const auto put = [&](int group, const std::string& what, const std::string& figure) {
            rows.try_emplace({group, what}, players.size(), "–").first->second[table[0].size() - 1] = figure;
        };
        put(-1, "Runs", std::to_string(own->runs));
        for (const Verdict& verdict : own->verdicts)
            put(0, "Test: " + naming.code(verdict.test->that.origin.source) + " at " + std::to_string(verdict.at),
                percentText(verdict.share.value) + (verdict.holds ? "" : " FAILS"));
        for (const auto& [node, share] : own->endings)
            put(1, "Ending: " + (node ? naming.path(node->path) : "setup"), percentText(share.value));
        for (const Series& series : own->series) {
            if (!series.categories.empty())
                put(3, naming.series(series), naming.shares(series, 2));
            else if (series.type.isNumeric() || series.isWatch)
                put(2, "Mean: " + naming.series(series), shortNumber(series.points.back().mean));
        }
        table[0].push_back(name);
    }
    for (auto& [what, figures] : rows) {
        figures.insert(figures.begin(), what.second);
        table.push_back(figures);
    }
    return table;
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
        // What was tried in vain is the cause, and what nothing led to only follows from it.
        const auto rank = [](const Frequency* own) {
            return std::tuple(own->seen.value, own->looks == 0, own->mean, std::string_view(own->node->id));
        };
        return rank(a) < rank(b);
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
