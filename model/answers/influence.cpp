#include "model/answers/influence.h"

namespace befall {
namespace {

Dial nudged(const NamedKnob& number) {
    const double value = number.knob.value;
    const double quarter = std::abs(value) / 4;
    const double step = value == std::round(value) ? std::max(1.0, std::round(quarter)) : quarter;
    return {number, value >= 0 ? std::max(0.0, value - step) : value - step,
            number.knob.isPercent() ? std::min(100.0, value + step) : value + step};
}

} // namespace

std::vector<Influence> rankNumbers(const Project& project, const Compiled& compiled, const Tuner& tuner,
                                   const std::string& formula, const Crew& crew) {
    const Plan present = tuner.planFor(compiled.rules);
    const auto measure = Watch::read(formula, *compiled.schema, present.scenario());
    if (!measure) throw NoticeError(measure.error());
    if (!(*measure)->categories.empty()) throw NoticeError(Notice("A measure is a number or a condition."));
    // Empty where the value would be a mistake.
    const auto playedWith = [&](const NamedKnob& number, double value) {
        Project turned = project;
        number.knob.turn(turned, value);
        const auto other = compile(turned, &compiled);
        if (other->count(Severity::Error) > compiled.count(Severity::Error)) return GoalByRun();
        Plan plan = tuner.planFor(other->rules);
        plan.player.onUnknownTarget = {};
        const auto watch = Watch::read(formula, *other->schema, plan.scenario()).value();
        GoalByRun values(tuner.runs);
        crew.forEach(values.size(), [&](std::size_t run) {
            values[run] = watch->valueIn(plan.played(plan.player, plan.start.seed + run, plan.turns));
        });
        return values;
    };
    const std::vector<NamedKnob> numbers = tunableNumbers(project, compiled, present.scenario());
    std::vector<Influence> ranked;
    for (std::size_t i = 0; i < numbers.size() && !crew.cancelled; ++i) {
        const Dial dial = nudged(numbers[i]);
        const GoalByRun low = playedWith(dial.number, dial.low);
        const GoalByRun high = playedWith(dial.number, dial.high);
        if (const Estimate change = low.empty() || high.empty() ? Estimate() : estimateOf(high, &low);
            std::abs(change.mean) > change.margin + 1e-9)
            ranked.push_back({dial, change});
        crew.tell(static_cast<double>(i + 1) / static_cast<double>(numbers.size()));
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const Influence& one) { return std::abs(one.change.mean); });
    return ranked;
}

} // namespace befall
