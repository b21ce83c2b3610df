#include "runtime/world/engine.h"

namespace befall {

// What an observer needs beyond play's own looks is evaluated apart, so that it costs play no work and no fault.

void Engine::tell(const Look& look) {
    Evaluator onlooker(rules, state, nullptr);
    observer.onLook(onlooker, look);
}

void Engine::notePassedOver(const Event& event, Index entity, Gate otherwise, std::optional<Roll> rolled) {
    if (!observer.census && &event != observer.event) return;
    Evaluator onlooker(rules, state, nullptr);
    const Frame given = givenTo(event, entity);
    Frame frame(event.frameSize);
    const bool isDrawn = otherwise == Gate::Draw;
    Gate gate = Gate::None;
    try {
        gate = passGates(onlooker, event, frame,
                         {given.data(), isDrawn && schema.pools[event.pool.value_or(0)].repeat, isDrawn});
        if (gate == Gate::None && event.node.chance && !rolled)
            rolled = Roll{onlooker.peekRoll(event.node.keys.chance, leadOf(event.node, frame)) * 100, 0,
                          onlooker.eval(*event.node.chance, frame)};
    } catch (const Runaway&) {
        gate = otherwise;
    }
    const bool isCast = gate == Gate::None;
    if (isCast) gate = rolled && rolled->rolled >= rolled->high ? Gate::Chance : otherwise;
    stoppedAt = onlooker.stoppedAt;
    const Scoped crowding(crowdedOut_, otherwise == Gate::Limit);
    noteLook(event, gate, given.data(), isCast ? &frame : nullptr, rolled);
}

void Engine::noteClosedPool(Index pool, Index entity) {
    for (const Event* event : rules.members(pool).events) noteLook(*event, Gate::Pool, givenTo(*event, entity).data());
}

void Engine::noteChoices(const Node& node, const Frame& frame) {
    if (!observer.census) return;
    ++observer.census->askings[node.place];
    Evaluator onlooker(rules, state, nullptr);
    Frame scratch = frame;
    try {
        for (const Node& choice : node.choices)
            if (const Gate gate = gateOfChoice(onlooker, choice, scratch); gate != Gate::None)
                observer.census->countStop(choice.place, gate, onlooker.stoppedAt);
    } catch (const Runaway&) {
        return; // the rest count as not taken
    }
}

void Engine::reviewReactions() {
    for (Index watched = 0; watched < state.watches.size(); ++watched) {
        const Watches::Watch& own = state.watches[watched];
        const Event& event = *rules.reactions()[own.reaction];
        if ((own.entity != 0 && !state.isAlive(own.entity)) || (!observer.census && &event != observer.event)) continue;
        const Pool& pool = schema.pools[event.pool.value_or(0)];
        Frame frame(pool.frameSize);
        bool isOpen = true;
        try {
            isOpen = Evaluator(rules, state, nullptr).holds(pool.when, frame);
        } catch (const Runaway&) {
            continue;
        }
        if (isOpen && own.armed)
            notePassedOver(event, own.entity, Gate::Armed);
        else
            noteLook(event, isOpen ? Gate::Armed : Gate::Pool, givenTo(event, own.entity).data());
    }
}

} // namespace befall
