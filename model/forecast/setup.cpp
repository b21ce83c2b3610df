#include "model/forecast/setup.h"

namespace befall {

tl::expected<Player, Notice> playerNamed(const std::string& name, const Schema& schema) {
    auto [player, error] = readPlayer(name, schema);
    if (!error.empty()) return tl::unexpected(error);
    return std::move(player);
}

tl::expected<Plan, Notice> Setup::planFor(const std::shared_ptr<const Rules>& rules) const {
    return playerNamed(player, rules->schema()).map([&](Player named) {
        Plan plan{rules, {rules->findScenario(scenario)}, std::move(named), turns};
        for (const std::string& formula : watches)
            if (const auto watch = Watch::read(formula, rules->schema(), plan.scenario()))
                plan.watches.push_back(*watch);
        return plan;
    });
}

} // namespace befall
