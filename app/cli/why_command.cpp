#include "app/cli/output.h"
#include "app/cli/run_options.h"
#include "model/balance/words.h"
#include "model/forecast/why.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

std::string detailOf(const Explanation::Step& step) {
    const auto fact = [&](const char* key) {
        const Json& value = member(step.facts, key);
        return value.is_number() ? shortNumber(value.get<double>()) : stringIn(step.facts, key);
    };
    if (!step.condition.empty()) {
        std::vector<std::string> values;
        values.reserve(step.values.size());
        for (const auto& reading : step.values) values.push_back(reading.name + " is " + reading.value.dump());
        return step.condition + (values.empty() ? "" : "   (" + join(values, ", ") + ')');
    }
    switch (step.gate) {
    case Gate::Pool:
        if (step.holds) return fact("pool");
        return fact("pool").empty() ? "it has no pool, and nothing fired it" : fact("pool") + " did not look at it";
    case Gate::Cooldown: return step.holds ? "" : "until turn " + member(step.facts, "ready_turn").dump();
    case Gate::Cast:
        if (step.facts.empty()) return step.holds ? "" : "nobody fits its roles and conditions";
        if (step.facts.contains("instead")) return fact("instead") + " was cast as " + fact("role") + " instead";
        return fact("role") + " is " + (fact("entity").empty() ? "nobody" : fact("entity"));
    case Gate::Weight: return fact("weight");
    case Gate::Answer: return fact("instead").empty() ? "" : fact("instead") + " was taken instead";
    case Gate::Chance:
        if (step.facts.contains("instead")) return fact("percent") + "%, and " + fact("instead") + " was picked";
        return fact("percent") + '%' + (fact("rolled").empty() ? "" : ", and the roll is " + fact("rolled"));
    case Gate::Limit: return fact("limit") + " in " + fact("pool");
    case Gate::Hand: return fact("open") + " of " + fact("hand") + " are open in " + fact("pool");
    case Gate::Draw: return fact("odds").empty() ? "it was not in the draw" : "its odds were " + fact("odds") + '%';
    default: return {};
    }
}

void printExplanation(const Explanation& explanation, const Node& asked) {
    const char* result = explanation.fired ? " fired" : " did not fire";
    if (explanation.branch) result = explanation.fired ? " was taken" : " was not taken";
    if (&explanation.node() != &asked) std::cout << "Play did not come to " << asked.path << ".\n";
    std::cout << explanation.node().path << (explanation.isOpen ? " is in an open offer" : result) << " in turn "
              << numberText(explanation.turn) << ".\n";
    if (!explanation.starters.empty())
        std::cout << "It can be started by " << join(explanation.starters, ", ") << ".\n";
    for (const Explanation::Step& step : explanation.steps) {
        if (!step.matters) continue;
        constexpr std::size_t column = 10;
        std::string name = gateName(step.gate);
        const std::string detail = detailOf(step);
        if (!detail.empty()) name.resize(column, ' ');
        std::cout << (step.holds ? "  yes  " : "  NO   ") << name << printable(detail) << '\n';
        for (const auto& [rule, applies, by] : step.modifiers) {
            std::vector<std::string> when;
            when.reserve(rule->when.size());
            for (const Code& condition : rule->when) when.push_back(condition.origin.source);
            std::cout << "         " << (applies ? "yes  " : "no   ") << (rule->op == Op::Add ? "add " : "times ")
                      << shortNumber(by) << printable(when.empty() ? "" : " if " + join(when, " and ")) << '\n';
        }
    }
}

} // namespace

int why(const Options& options) {
    const auto rules = loadRules(options.source);
    const Node* asked = rules->findNode(options.event, true);
    if (!asked)
        throw UsageError("No event, choice or outcome " + inQuotes(options.event) + "." +
                         suggestion(options.event, rules->schema().events.ids()));
    const Event& event = rules->event(asked->event);
    const Player player = playerFrom(options, *rules);
    EventTracer tracer(*rules, *asked, options.entity);
    Start start = startFrom(options, *rules);
    start.logging = false;
    start.observer = tracer.observer();
    World world(rules, start);
    player.answerOffers(world);
    player.play(world, options.turns);
    const std::vector<Entity>& entities = world.state().entities;
    if (!options.entity.empty()) {
        const auto asked = std::ranges::find(entities, options.entity, &Entity::id);
        if (asked == entities.end()) throw UsageError("--entity: nobody has the id " + inQuotes(options.entity) + ".");
        if (event.node.cast.empty() || event.node.cast[0].kind != asked->kind)
            throw UsageError("--entity: the event's first role is not for one of that kind.");
    }
    const Explanation explanation = tracer.conclude(world);
    if (options.json)
        printJson(explanationJson(explanation));
    else
        printExplanation(explanation, *asked);
    if (world.state().ended) std::cerr << "The playthrough ended in that turn.\n";
    for (const Fault& fault : world.journal().faults) printFault(fault);
    return world.journal().faults.empty() ? fine : hasErrors;
}

} // namespace befall::cli
