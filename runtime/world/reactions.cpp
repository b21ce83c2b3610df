#include "runtime/world/engine.h"

namespace befall {

Gate Reactions::gateOf(const Event& event, Index entity, bool ignoreBars) {
    if (!ignoreBars && !engine_.holds(engine_.schema.pools[event.reactsIn].conditions)) return Gate::Pool;
    Frame frame(event.frameSize);
    return passGatesFor(engine_, event, frame, entity, {.ignoreBars = ignoreBars});
}

void Reactions::look(Index watched) {
    Watches& watches = engine_.state.watches;
    watches.beginLook(watched);
    Watches::Watch& own = watches[watched];
    const std::pair key{own.reaction, own.entity};
    bool due = false;
    if (own.entity == 0 || engine_.state.isAlive(own.entity)) {
        engine_.spend(1);
        const Event& event = *engine_.rules.reactions()[own.reaction];
        const Scoped noting(engine_.watch, watched);
        const Gate gate = gateOf(event, own.entity, !own.armed);
        due = own.armed && gate == Gate::None;
        own.armed = own.armed || gate != Gate::None;
        // Bars are not watched until they hold, and those of a later role are met within the search.
        own.gate = gate >= Gate::Cast && event.perRole == 0 ? gate : Gate::None;
        own.condition = engine_.stoppedAt;
    }
    if (due)
        watches.due.try_emplace(key, Watches::Due{watched, engine_.firings.deepest + 1, engine_.firings.deepestEvent});
    else if (!watches.due.empty())
        watches.due.erase(key);
}

bool Reactions::tryNext() {
    Watches& watches = engine_.state.watches;
    // Looking writes nothing, so the list does not grow meanwhile.
    for (const Index watched : watches.stale) look(watched);
    watches.stale.clear();
    engine_.firings.forgetDeepest();

    auto& due = watches.due;
    if (due.empty()) return false;
    const auto eventOf = [&](auto position) { return engine_.rules.reactions()[position->first.first]; };
    auto first = due.begin();
    double highest = -limits::number;
    for (auto other = first; other != due.end() && eventOf(other)->reactsIn == eventOf(first)->reactsIn;
         other = due.lower_bound({other->first.first + 1, 0})) {
        const double priority = engine_.eval(eventOf(other)->priority);
        if (priority <= highest) continue;
        highest = priority;
        first = other;
    }
    const Event& event = *eventOf(first);
    const Index entity = first->first.second;
    const Watches::Due taken = first->second;
    due.erase(first);
    watches.markStale(taken.watch);

    // What merely bars a reaction is not watched while it is due, so the gates are met once more.
    if ((entity != 0 && !engine_.state.isAlive(entity)) || gateOf(event, entity, false) != Gate::None) return true;
    watches[taken.watch].armed = false;
    if (engine_.descend(taken.depth, taken.cause, event.node.event)) engine_.tryEventFor(event, entity);
    return true;
}

} // namespace befall
