#include "runtime/world/engine.h"

namespace befall {
namespace {

struct Ranked {
    const Event* event = nullptr;
    double priority = 0;
    Hash order = 0;
};

/// Highest priority first; ties stay in the order of their ids.
std::vector<Ranked> rank(Evaluator& evaluator, const Rules::Members& members) {
    std::vector<Ranked> ranked;
    evaluator.spend(std::ssize(members.events) / 4);
    ranked.reserve(members.events.size());
    for (const Event* event : members.events) {
        if (event->priority.expr.isConstant()) {
            ranked.push_back({event, event->priority.expr.value});
        } else {
            Frame frame(event->frameSize);
            ranked.push_back({event, evaluator.eval(event->priority, frame)});
        }
    }
    if (!members.fixedOrder) std::ranges::stable_sort(ranked, std::greater(), &Ranked::priority);
    return ranked;
}

} // namespace

double Engine::limitOf(const Pool& pool, double fallback) {
    Frame frame(pool.frameSize);
    return pool.limit ? std::round(eval(*pool.limit, frame)) : fallback;
}

void Engine::runPool(Index pool, Index onlyEntity, bool settles) {
    const Pool& declared = schema.pools[pool];
    Frame frame(declared.frameSize);
    pool_ = pool;
    spend(1);
    if (declared.broken || declared.mode == Pool::Mode::React || !holds(declared.when, frame)) return;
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

bool Engine::tryInPool(const Event& event, Index entity) {
    const Node& node = event.node;
    if (entity == 0) return tryEvent(event, nullptr) == Gate::None;
    if (node.cast.size() != 1) return tryEvent(event, givenTo(event, entity).data()) == Gate::None;

    // With its only role given there is nothing to search for, and the search's own cost would be most of a turn's.
    spend(2);
    const Index per = event.per == Event::Per::World ? 0 : entity;
    if (mayBeBarred(state, event, 0, per) && barOf(*this, event, 0, per, false) != Gate::None) return false;
    Frame frame(event.frameSize);
    frame[0] = entity;
    std::optional<Roll> rolled;
    if (state.entities[entity].kind != node.cast[0].kind || !holds(node.cast[0].where, frame) ||
        !holds(node.when, frame) || !passesChance(node, frame, rolled))
        return false;
    start(event, frame, rolled);
    return true;
}

void Engine::runAll(Index pool, Index entity, bool settles) {
    const Pool& declared = schema.pools[pool];
    const Rules::Members& members = rules.members(pool);
    double left = limitOf(declared, limits::number);
    const auto tryNext = [&](const Event& event) {
        if (left <= 0 || state.ended || (entity != 0 && !state.isAlive(entity))) return false;
        if (settles) atTop();
        if (!tryInPool(event, entity)) return true;
        --left;
        if (settles) settle();
        return true;
    };
    if (members.fixedOrder && !declared.limit) {
        for (const Event* event : members.events)
            if (!tryNext(*event)) return;
        return;
    }
    std::vector<Ranked> ranked = rank(*this, members);
    const Index runs = declared.limit ? state.entities[entity].rolls.bump(declared.key, state.turn()) : 0;
    for (auto tie = ranked.begin(); tie != ranked.end();) {
        const auto end =
            std::find_if(tie, ranked.end(), [&](const Ranked& other) { return other.priority != tie->priority; });
        if (declared.limit && end - tie > 1) {
            for (auto one = tie; one != end; ++one) one->order = rollBits(one->event->node.keys.order, entity, runs);
            std::ranges::sort(tie, end, {}, &Ranked::order);
        }
        for (; tie != end; ++tie)
            if (!tryNext(*tie->event)) return;
    }
}

void Engine::runDraws(Index pool, Index entity, bool settles) {
    struct Card {
        const Event* event = nullptr;
        double priority = 0;
        std::optional<bool> lucky = std::nullopt; ///< its chance, rolled once for the whole run
        std::optional<Roll> rolled = std::nullopt;
        bool drawn = false;
        double weight = 0;
        Frame frame = Frame();
    };
    const Pool& declared = schema.pools[pool];
    std::vector<Card> cards;
    for (const Ranked& ranked : rank(*this, rules.members(pool))) cards.push_back({ranked.event, ranked.priority});
    const auto weigh = [&](Card& card) {
        spend(1);
        const Event& event = *card.event;
        if ((card.drawn && !declared.repeat) || card.lucky == false) return 0.0;
        card.frame = Frame(event.frameSize);
        if (passGates(*this, event, card.frame, {givenTo(event, entity).data(), declared.repeat, true}) != Gate::None)
            return 0.0;
        if (!card.lucky) card.lucky = passesChance(event.node, card.frame, card.rolled);
        if (card.lucky == false) return 0.0;
        return event.node.weight ? eval(*event.node.weight, card.frame) : 1;
    };
    const auto draws = static_cast<std::int64_t>(limitOf(declared, 1));
    for (std::int64_t draw = 0; draw < draws && !state.ended && (entity == 0 || state.isAlive(entity)); ++draw) {
        double total = 0;
        auto end = cards.begin();
        for (; end != cards.end() && (total == 0 || end->priority == std::prev(end)->priority); ++end)
            total += end->weight = weigh(*end);
        if (total == 0) return;
        Frame frame(declared.frameSize);
        double left = roll(declared.key, entity) * (total + std::max(0.0, eval(declared.nothing, frame)));
        if (left >= total) continue;
        Card* picked = nullptr;
        for (auto card = cards.begin(); card != end && left >= 0; ++card) {
            if (card->weight > 0) picked = &*card;
            left -= card->weight;
        }
        if (!picked) continue;
        picked->drawn = true;
        if (settles) atTop();
        if (picked->event->node.cast.size() > (entity != 0 ? 1U : 0U)) countCast(picked->event->node, entity);
        start(*picked->event, picked->frame, picked->rolled);
        if (settles) settle();
    }
}

} // namespace befall
