#include "model/forecast/setup.h"

#include "runtime/lang/code_reader.h"

namespace befall {

tl::expected<Player, Notice> playerNamed(const std::string& name, const Schema& schema) {
    if (const auto strategy = strategyNamed(name.empty() ? "random" : name)) return Player{*strategy};
    constexpr std::string_view prefix = "best:";
    if (!name.starts_with(prefix))
        return tl::unexpected(
            Notice("No player %1. There are first, last, random, ignore, and best: with a formula.", quote(name)));
    Report report;
    CodeReader reader(schema, report);
    reader.checker.exported = false;
    auto value = reader.expression(name.substr(prefix.size()), "", std::nullopt);
    if (!value) return tl::unexpected(report.problems.front().message);
    if (const Type& type = value->expr.type;
        !type.isNumeric() && !type.is(Type::Base::Bool) && !type.is(Type::Base::Enum))
        return tl::unexpected(Notice("Only a number can be made as high as possible."));
    return Player{.goal = std::make_shared<const Code>(std::move(*value))};
}

tl::expected<Plan, Notice> Setup::planFor(const std::shared_ptr<const Rules>& rules) const {
    return playerNamed(player, rules->schema()).map([&](Player named) {
        return Plan{rules, {rules->findScenario(scenario)}, std::move(named), turns};
    });
}

} // namespace befall
