#include "runtime/world/engine.h"

#include <bit>

namespace befall {

Pools::Pools(Engine& engine) : engine_(engine), state_(engine.state), decks_(engine.schema.pools.size()) {}

void Pools::rank(const std::vector<const Event*>& events, bool areInOrder) {
    engine_.spend(std::ssize(events) / 4);
    ranked_.resize(events.size());
    for (std::size_t i = 0; i < events.size(); ++i) ranked_[i] = {events[i], events[i]->priority.expr.value};
    if (areInOrder) return;
    for (Ranked& one : ranked_) one.priority = engine_.eval(one.event->priority);
    std::ranges::stable_sort(ranked_, std::greater(), &Ranked::priority);
}

double Pools::limitOf(const Pool& pool, double fallback) {
    return pool.limit ? rounded(engine_.eval(*pool.limit)) : fallback;
}

Index cardsInHand(const Rules& rules, const State& state, Index pool, Index entity) {
    return static_cast<Index>(std::ranges::count_if(rules.members(pool).events, [&](const Event* event) {
        return state.marks[event->node.place].open > 0 &&
               (entity == 0 || state.markOf(entity, event->firstRoleMark).open > 0);
    }));
}

inline bool Pools::isHandFull(Index entity) {
    const Index pool = engine_.poolRun->pool;
    const std::optional<Code>& hand = engine_.schema.pools[pool].hand;
    if (!hand) return false;
    engine_.spend(std::ssize(engine_.rules.members(pool).events) / 4);
    return cardsInHand(engine_.rules, state_, pool, entity) >= rounded(engine_.eval(*hand));
}

void Pools::run(const PoolRun& asked, Index onlyEntity, bool settles) {
    const Index pool = asked.pool;
    const Scoped running(engine_.poolRun, &asked);
    const Pool& declared = engine_.schema.pools[pool];
    latest = pool;
    engine_.spend(1);
    if (declared.broken || declared.mode == Pool::Mode::React) return;
    if (!engine_.holds(declared.conditions)) {
        if (engine_.reporter.isObserved()) engine_.reporter.noteClosedPool(pool, onlyEntity);
        return;
    }
    const auto runFor = [&](Index entity) {
        engine_.spend(1);
        if (!goesOn(entity)) return;
        if (declared.mode == Pool::Mode::All)
            runAll(pool, entity, settles);
        else
            runDraws(pool, entity, settles);
    };
    if (!declared.each || onlyEntity != 0)
        runFor(onlyEntity);
    else
        std::ranges::for_each(std::vector(engine_.livingOf(*declared.each)), runFor);
}

// The season cannot change while a pool runs, so an event that it rules out needs no look and no place in the order.
const std::vector<const Event*>& Pools::membersToTry(Index pool) {
    const Members& members = engine_.rules.members(pool);
    const Observer& observer = engine_.reporter.observer;
    if (members.bySeason.empty() || observer.event) return members.events;
    const Members::Seasonal& parted = members.bySeason[indexOf(state_.values[seasonSlot])];
    if (Census* census = observer.census) {
        for (const Event* event : parted.outOfSeason) {
            const Index place = event->node.place;
            census->countStop(place, firstOf(barIn(state_.marks[place], state_.turn(), event->once), Gate::When));
        }
    }
    return parted.inSeason;
}

bool Pools::goesOnAfterFiring(Index entity, bool settles) {
    if (settles) {
        engine_.settle();
        engine_.atTop();
    }
    return goesOn(entity);
}

void Pools::tryInOrder(std::span<const Event* const> events, Index entity, bool settles, double left) {
    if (settles) engine_.atTop();
    const auto gateOfPool = [&] {
        if (left <= 0) return Gate::Limit;
        return isHandFull(entity) ? Gate::Hand : Gate::None;
    };
    Gate full = gateOfPool();
    for (const Event* const event : events) {
        if (full != Gate::None) {
            if (!engine_.reporter.isObserved()) return;
            engine_.reporter.notePassedOver(*event, entity, full);
        } else if (engine_.tryEventFor(*event, entity) == Gate::None) {
            --left;
            if (!goesOnAfterFiring(entity, settles)) return;
            full = gateOfPool();
        }
    }
}

// Whether a test passes is as good as random, so all are made without a branch on that.
std::uint64_t Pools::screen(std::span<const Members::SharedTest> tests, Index entity) const {
    const Value* const fields = &state_.values[state_.entities[entity].firstCell];
    std::uint64_t stopped = 0;
    for (const auto& [test, events] : tests) {
        const Value value = test.opcode == Opcode::TestRange ? state_.values[test.a] : fields[test.b];
        const bool verdict = test.opcode == Opcode::TestFieldHas
                                 ? sets::has(state_.strings.at(value), indexOf(test.low))
                                 : test.covers(value);
        stopped |= events * static_cast<std::uint64_t>(verdict == test.flag);
    }
    return stopped;
}

void Pools::tryScreened(const Members& members, Index entity, bool settles) {
    engine_.spend(std::ssize(members.events) / 4);
    if (settles) engine_.atTop();
    std::size_t first = 0;
    for (const auto& tests : members.testsByGroup) {
        const std::size_t count = std::min<std::size_t>(Members::eventsInAGroup, members.events.size() - first);
        std::uint64_t untried = ~std::uint64_t{0} >> (Members::eventsInAGroup - count);
        for (std::uint64_t left = untried & ~screen(tests, entity); left != 0;) {
            const auto next = static_cast<unsigned>(std::countr_zero(left));
            untried &= ~std::uint64_t{1} << next;
            left &= untried;
            if (engine_.tryEventFor(*members.events[first + next], entity) != Gate::None) continue;
            if (!goesOnAfterFiring(entity, settles)) return;
            left = untried & ~screen(tests, entity);
        }
        first += count;
    }
}

void Pools::runAll(Index pool, Index entity, bool settles) {
    const Pool& declared = engine_.schema.pools[pool];
    const bool areInOrder = engine_.rules.members(pool).fixedOrder;
    const double left = limitOf(declared, limits::number);
    const std::vector<const Event*>& events = membersToTry(pool);
    if (areInOrder && !declared.limit) {
        if (declared.each && !declared.hand && !engine_.reporter.isObserved())
            tryScreened(engine_.rules.members(pool), entity, settles);
        else
            tryInOrder(events, entity, settles, left);
        return;
    }
    rank(events, areInOrder);
    if (declared.limit) {
        const Index runs = state_.countRoll(entity, declared.key);
        if (ranked_.size() > 1)
            for (Ranked& one : ranked_) one.order = engine_.rollBits(one.event->node.keys.order, entity, runs);
    }
    std::vector<const Event*> ordered = std::move(spareOrder_);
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
