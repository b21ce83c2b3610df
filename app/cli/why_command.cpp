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
        if (step.facts.contains("instead")) return fact("instead") + " was cast as " + fact("role") + " instead";
        return fact("role") + " is " + (fact("entity").empty() ? "nobody" : fact("entity"));
    case Gate::Weight: return fact("weight");
    case Gate::Chance:
        return fact("percent") + '%' + (fact("rolled").empty() ? "" : ", and the roll is " + fact("rolled"));
    case Gate::Limit: return fact("limit") + " in " + fact("pool");
    case Gate::Hand: return fact("open") + " of " + fact("hand") + " are open in " + fact("pool");
    case Gate::Draw: return fact("odds").empty() ? "it was not in the draw" : "its odds were " + fact("odds") + '%';
    default: return {};
    }
}

void printExplanation(const Explanation& explanation) {
    std::cout << explanation.event->node.id << (explanation.fired ? " fired" : " did not fire") << " in turn "
              << numberText(explanation.turn) << ".\n";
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
    const Table<EventOutline>& events = rules->schema().events;
    const auto position = events.findEvenIfRenamed(options.event);
    if (!position)
        throw UsageError("No event " + inQuotes(options.event) + "." + suggestion(options.event, events.ids()));
    const Event& event = rules->event(*position);
    const Player player = playerFrom(options, *rules);
    EventTracer tracer(event, options.entity);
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
        printExplanation(explanation);
    if (world.state().ended) std::cerr << "The playthrough ended in that turn.\n";
    for (const Fault& fault : world.journal().faults) printFault(fault);
    return world.journal().faults.empty() ? fine : hasErrors;
}

} // namespace befall::cli
