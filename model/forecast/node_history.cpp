#include "model/forecast/node_history.h"

namespace befall {
namespace {

/// Gives marks to the nodes that code asks about.
struct Marker {
    std::vector<NodeHistory>& histories;

    void read(const Expr& expr) {
        if (expr.op == Op::Times || expr.op == Op::TurnsSince) histories[expr.index].marks.resize(laneCount);
        read(expr.args);
    }
    void read(const Code& code) { read(code.expr); }
    void read(const Requirement& requirement) { read(requirement.that); }
    void read(const Statement::Argument& argument) { read(argument.value); }
    void read(const Effect& effect) {
        const Statement& statement = effect.statement;
        readAll(statement.value, statement.duration, statement.condition, statement.arguments, statement.target,
                effect.conditions, effect.body, effect.otherwise);
    }
    void read(const Node& node) {
        readAll(node.when, node.requirements, node.chance, node.weight, node.payments, node.effects, node.delay,
                node.outcomes, node.expires, node.automatic, node.choices);
    }
    void read(const OptionalCode& code) {
        if (code) read(*code);
    }
    template <class Part> void read(const std::optional<Part>& part) {
        if (part) read(*part);
    }
    template <class Part> void read(const std::vector<Part>& parts) {
        for (const Part& part : parts) read(part);
    }
    void readAll(const auto&... parts) { (read(parts), ...); }
};

} // namespace

std::vector<NodeHistory> blankHistories(const Plan& plan) {
    const Schema& schema = plan.rules->schema();
    std::vector<NodeHistory> histories(schema.paths.size() + 1);
    Marker marker{histories};
    for (Index position = 0; position < schema.events.size(); ++position)
        marker.readAll(plan.rules->event(position).node, plan.rules->event(position).cooldown);
    for (const Formula& formula : schema.formulas) marker.readAll(formula.value, formula.effects);
    for (const Pool& pool : schema.pools) marker.readAll(pool.when, pool.limit);
    marker.read(plan.scenario().setup);
    for (const Scenario::Expectation& test : plan.scenario().expectations) marker.read(test.that);
    return histories;
}

} // namespace befall
