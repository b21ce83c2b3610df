#include "runtime/world/engine.h"

namespace befall {

void Engine::rank(const std::vector<const Event*>& events, bool areInOrder) {
    spend(std::ssize(events) / 4);
    ranked_.resize(events.size());
    for (std::size_t i = 0; i < events.size(); ++i) ranked_[i] = {events[i], events[i]->priority.expr.value};
    if (areInOrder) return;
    for (Ranked& one : ranked_) {
        Frame frame(one.event->frameSize);
        one.priority = eval(one.event->priority, frame);
    }
    std::ranges::stable_sort(ranked_, std::greater(), &Ranked::priority);
}

double Engine::limitOf(const Pool& pool, double fallback) {
    if (!pool.limit) return fallback;
    if (pool.limit->expr.isConstant()) return rounded(pool.limit->expr.value);
    Frame frame(pool.frameSize);
    return rounded(eval(*pool.limit, frame));
}

void Engine::runPool(Index pool, Index onlyEntity, bool settles) {
    const Pool& declared = schema.pools[pool];
    pool_ = pool;
    spend(1);
    if (declared.broken || declared.mode == Pool::Mode::React) return;
    if (!declared.when.empty()) {
        if (Frame frame(declared.frameSize); !holds(declared.when, frame)) {
            if (isObserved()) noteClosedPool(pool, onlyEntity);
            return;
        }
    }
    const auto runFor = [&](Index entity) {
        spend(1);
        if (state.ended || (entity != 0 && !state.isAlive(entity))) return;
        if (declared.mode == Pool::Mode::All)
            runAll(pool, entity, settles);
        else
            runDraws(pool, entity, settles);
    };
    if (!declared.each || onlyEntity != 0)
        runFor(onlyEntity);
    else
        std::ranges::for_each(std::vector(livingOf(*declared.each)), runFor);
}

inline bool Engine::tryPlain(const Event& event) {
    const Node& node = event.node;
    Gate gate = barOf(state, event);
    const Index condition = gate == Gate::None ? node.plain.firstFailing(state.values.data()) : noIndex;
    if (condition != noIndex) gate = Gate::When;
    std::optional<Roll> rolled;
    if (gate == Gate::None && node.plain.chance < 100) {
        rolled = Roll{roll(node.keys.chance, 0) * 100, 0, node.plain.chance};
        if (rolled->rolled >= node.plain.chance) gate = Gate::Chance;
    }
    if (gate != Gate::None) {
        if (observer.census) observer.census->countStop(node.place, gate, condition);
        return false;
    }
    Frame frame(event.frameSize);
    start(event, frame, rolled);
    return true;
}

bool Engine::tryInPool(const Event& event, Index entity) {
    const Node& node = event.node;
    if (entity == 0) return tryEvent(event, nullptr) == Gate::None;
    if (node.cast.size() != 1) return tryEvent(event, givenTo(event, entity).data()) == Gate::None;

    // With its only role given there is nothing to search for, and the search's own cost would be most of a turn's.
    spend(1);
    const Value given = entity;
    const Index per = event.per == Event::Per::World ? 0 : entity;
    Gate gate = mayBeBarred(state, event, 0, per) ? barOf(*this, event, 0, per, false) : Gate::None;
    if (gate == Gate::None) {
        Frame frame(event.frameSize);
        frame[0] = entity;
        if (state.entities[entity].kind != node.cast[0].kind || !holds(node.cast[0].where, frame))
            gate = Gate::Cast;
        else if (!holds(node.when, frame))
            gate = Gate::When;
        else
            return tryLuck(event, &given, frame) == Gate::None;
    }
    noteLook(event, gate, &given);
    return false;
}

// The season cannot change while a pool runs, so an event that it rules out needs no look and no place in the order.
const std::vector<const Event*>& Engine::membersToTry(Index pool) {
    const Rules::Members& members = rules.members(pool);
    if (members.bySeason.empty() || observer.event) return members.events;
    const Rules::Seasonal& parted = members.bySeason[indexOf(state.values[seasonSlot])];
    if (Census* census = observer.census) {
        for (const Event* event : parted.outOfSeason) {
            const Gate bar = barOf(state, *event);
            census->countStop(event->node.place, bar == Gate::None ? Gate::When : bar);
        }
    }
    return parted.inSeason;
}

void Engine::tryInOrder(std::span<const Event* const> events, Index entity, bool settles, double& left) {
    spend(std::ssize(events));
    if (settles) atTop();
    for (const Event* const event : events) {
        if (left <= 0) {
            if (!isObserved()) return;
            notePassedOver(*event, entity, Gate::Limit);
        } else if (event->node.plain.apply && event != observer.event ? tryPlain(*event) : tryInPool(*event, entity)) {
            --left;
            if (settles) {
                settle();
                atTop();
            }
            if (state.ended || (entity != 0 && !state.isAlive(entity))) return;
        }
    }
}

void Engine::runAll(Index pool, Index entity, bool settles) {
    const Pool& declared = schema.pools[pool];
    const bool areInOrder = rules.members(pool).fixedOrder;
    double left = limitOf(declared, limits::number);
    const std::vector<const Event*>& events = membersToTry(pool);
    if (areInOrder && !declared.limit) {
        tryInOrder(events, entity, settles, left);
        return;
    }
    rank(events, areInOrder);
    if (declared.limit) {
        const Index runs = state.entities[entity].rolls.bump(declared.key, state.turn());
        if (ranked_.size() > 1)
            for (Ranked& one : ranked_) one.order = rollBits(one.event->node.keys.order, entity, runs);
    }
    std::vector<const Event*> ordered = std::move(spareOrder_); // a pool that this one draws makes its own
    ordered.resize(ranked_.size());
    for (auto tie = ranked_.begin(); tie != ranked_.end();) {
        auto end = tie + 1;
        while (declared.limit && end != ranked_.end() && end->priority == tie->priority) ++end;
        // Counting those that go before it has no branch to mispredict, as sorting a few would.
        constexpr std::ptrdiff_t few = 12;
        if (end - tie > few) std::ranges::sort(tie, end, {}, &Ranked::order);
        for (auto one = tie; one != end; ++one) {
            auto position = one - ranked_.begin();
            if (end - tie <= few) {
                for (auto other = tie; other != one; ++other) position -= other->order > one->order ? 1 : 0;
                for (auto other = one + 1; other != end; ++other) position += other->order < one->order ? 1 : 0;
            }
            ordered[static_cast<std::size_t>(position)] = one->event;
        }
        tie = end;
    }
    tryInOrder(ordered, entity, settles, left);
    spareOrder_ = std::move(ordered);
}

} // namespace befall
