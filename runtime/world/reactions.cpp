#include "runtime/world/engine.h"

namespace befall {

bool Engine::isDue(const Event& event, Index entity, Frame& frame) {
    const Pool& pool = schema.pools[event.pool.value_or(0)];
    Frame poolFrame(pool.frameSize);
    return holds(pool.when, poolFrame) && passGates(*this, event, frame, {givenTo(event, entity).data()}) == Gate::None;
}

void Engine::look(Index watched) {
    Watches& watches = state.watches;
    watches.beginLook(watched);
    Watches::Watch& own = watches[watched];
    const std::pair key{own.reaction, own.entity};
    bool due = false;
    if (own.entity == 0 || state.isAlive(own.entity)) {
        spend(1);
        const Event& event = *rules.reactions()[own.reaction];
        const Scoped noting(watch, watched);
        Frame frame(event.frameSize);
        if (own.armed)
            due = isDue(event, own.entity, frame);
        else
            own.armed = passGates(*this, event, frame,
                                  {.given = givenTo(event, own.entity).data(), .ignoreBars = true}) != Gate::None;
    }
    if (due)
        watches.due.try_emplace(key, Watches::Due{watched, deepest_ + 1, deepestEvent_});
    else if (!watches.due.empty())
        watches.due.erase(key);
}

void Engine::lookAtReactions() {
    // Looking writes nothing, so the list does not grow meanwhile.
    for (const Index watched : state.watches.stale) look(watched);
    state.watches.stale.clear();
    forgetDepth();
}

bool Engine::tryReaction() {
    auto& due = state.watches.due;
    if (due.empty()) return false;
    const auto eventOf = [&](auto position) { return rules.reactions()[position->first.first]; };
    auto first = due.begin();
    double highest = -limits::number;
    for (auto other = first; other != due.end() && eventOf(other)->pool == eventOf(first)->pool;
         other = due.lower_bound({other->first.first + 1, 0})) {
        Frame frame(eventOf(other)->frameSize);
        const double priority = eval(eventOf(other)->priority, frame);
        if (priority <= highest) continue;
        highest = priority;
        first = other;
    }
    const Event& event = *eventOf(first);
    const Index entity = first->first.second;
    const Watches::Due taken = first->second;
    due.erase(first);
    state.watches.markStale(taken.watch);

    // What merely bars a reaction is not watched while it is due, so the gates are met once more.
    Frame frame(event.frameSize);
    if ((entity != 0 && !state.isAlive(entity)) || !isDue(event, entity, frame)) return true;
    state.watches[taken.watch].armed = false;
    if (descend(taken.depth, taken.cause, event.node.event)) tryEvent(event, givenTo(event, entity).data());
    return true;
}

} // namespace befall
