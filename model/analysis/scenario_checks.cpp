#include "model/analysis/scenario_checks.h"

#include <algorithm>
#include <set>

namespace befall {
namespace {

bool emits(const Schema& schema, const Statement& statement, std::set<Index>& formulasSeen) {
    const auto within = [&](const Statement& inner) { return emits(schema, inner, formulasSeen); };
    if (statement.verb == Verb::Do && formulasSeen.insert(statement.index).second)
        return std::ranges::any_of(schema.formulas[statement.index].effects, within, &Effect::statement);
    return statement.verb == Verb::Emit || std::ranges::any_of(statement.body, within);
}

} // namespace

void checkScenario(const Schema& schema, const Scenario& scenario, Report& report) {
    for (std::size_t i = 0; i < scenario.setup.size(); ++i)
        if (std::set<Index> formulasSeen; emits(schema, scenario.setup[i].statement, formulasSeen))
            report.warn("lost-signal", "/setup/" + std::to_string(i),
                        "A signal among a scenario's effects does not reach the game. Fire an event that sends it.");
}

} // namespace befall
