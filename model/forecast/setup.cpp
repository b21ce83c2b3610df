#include "model/forecast/setup.h"

namespace befall {

tl::expected<Player, Notice> playerNamed(const std::string& name, const Schema& schema) {
    auto [player, error] = readPlayer(name, schema);
    if (!error.empty()) return tl::unexpected(error);
    return std::move(player);
}

tl::expected<Plan, Notice> Setup::planFor(const std::shared_ptr<const Rules>& rules) const {
    return playerNamed(player, rules->schema()).map([&](Player named) {
        return Plan{rules, {rules->findScenario(scenario)}, std::move(named), turns};
    });
}

} // namespace befall
