#include "runtime/world/reporter.h"

namespace befall {

void Reporter::tell(const Look& look) const {
    Evaluator own = onlooker();
    observer.onLook(own, look);
}

void Reporter::notePassedOver(const Event& event, Index lead, Gate otherwise, std::optional<Roll> rolled) {
    if (!observer.census && &event != observer.event) return;
    Evaluator own = onlooker();
    Frame frame(event.frameSize);
    const bool isDrawn = otherwise == Gate::Draw;
    Gate gate = Gate::None;
    try {
        gate = passGatesFor(own, event, frame, lead, {isDrawn && own.schema.pools[own.poolRun->pool].repeat, isDrawn});
        if (gate == Gate::None && event.node.chance && !rolled)
            rolled = Roll{own.peekRoll(event.node.keys.chance, leadOf(event.node, frame)) * 100, 0,
                          own.eval(*event.node.chance, frame)};
    } catch (const Runaway&) {
        gate = otherwise;
    }
    const bool isCast = gate == Gate::None;
    if (isCast) gate = rolled && !rolled->passes() ? Gate::Chance : otherwise;
    count(event.node, gate, own.stoppedAt);
    if (&event == observer.event)
        tell({gate, givenTo(own, event, lead).data(), isCast ? frame.data() : nullptr, rolled, std::nullopt,
              otherwise == Gate::Limit, otherwise == Gate::Hand});
}

void Reporter::noteClosedPool(Index pool, Index lead) {
    for (const Event* event : player_.rules.members(pool).events)
        note(*event, {Gate::Pool, givenTo(player_, *event, lead).data()});
}

void Reporter::tellBranching(const Node& node, const Frame& frame, bool isOffer) const {
    if (!observer.onBranching || observer.event->node.event != node.event) return;
    Evaluator own = onlooker();
    observer.onBranching(own, node, frame, isOffer);
}

void Reporter::noteChoices(const Node& node, const Frame& frame) const {
    noteBranching(node, frame, true);
    if (!observer.census) return;
    ++observer.census->askings[node.place];
    Evaluator own = onlooker();
    Frame scratch = frame;
    try {
        for (const Node& choice : node.choices)
            if (const Gate gate = gateOfChoice(own, choice, scratch); gate != Gate::None)
                count(choice, gate, own.stoppedAt);
    } catch (const Runaway&) {
        return; // the rest count as not taken
    }
}

Gate Reporter::gateOfPool(const Event& reaction) const {
    const Conditions& ofPool = player_.schema.pools[reaction.reactsIn].conditions;
    try {
        return !ofPool.program || onlooker().holds(ofPool) ? Gate::None : Gate::Pool;
    } catch (const Runaway&) {
        return Gate::Broken;
    }
}

void Reporter::reviewReactions() {
    const State& state = player_.state;
    reviews_.clear();
    for (const Event* event : player_.rules.reactions()) {
        const Mark& mark = state.marks[event->node.place];
        const bool mayBeBarred = event->once || mark.open > 0 || mark.readyTurn > state.turn() ||
                                 (event->node.hasLead && state.marks[event->firstRoleMark].readyTurn > state.turn());
        const Gate ofPool = observer.census || event == observer.event ? gateOfPool(*event) : Gate::Broken;
        reviews_.push_back(
            {event, event->node.place, ofPool, ofPool == Gate::None && !mayBeBarred && event != observer.event});
    }
    Census* const census = observer.census;
    for (const Watches::Watch& own : state.watches.all()) {
        const Review& review = reviews_[own.reaction];
        if (own.entity != 0 && state.entities[own.entity].status != Entity::Status::Alive) continue;
        if (review.isPlain && !own.stale && own.armed && own.gate != Gate::None)
            census->countStop(review.place, own.gate, own.condition);
        else if (review.ofPool != Gate::Broken)
            reviewFully(*review.reaction, own, review.ofPool == Gate::None);
    }
}

[[gnu::noinline]] void Reporter::reviewFully(const Event& event, const Watches::Watch& own, bool isPoolOpen) {
    if (!isPoolOpen || !own.armed) {
        const Gate gate = isPoolOpen ? Gate::Armed : Gate::Pool;
        count(event.node, gate, 0);
        if (&event == observer.event) tell({gate, givenTo(player_, event, own.entity).data()});
    } else if (own.stale || own.gate == Gate::None || &event == observer.event) {
        notePassedOver(event, own.entity, Gate::Armed);
    } else {
        const Gate bar = barOf(player_, event, 0, event.per == Event::Per::World ? 0 : own.entity);
        count(event.node, firstOf(bar, own.gate), own.condition);
    }
}

} // namespace befall
