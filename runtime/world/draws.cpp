#include "runtime/world/engine.h"

#include <bit>

namespace befall {

[[gnu::noinline]] void Pools::look(Deck& deck, Card& card, Index entity, bool repeats) {
    const Event& event = *card.event;
    const Value lead = entity;
    const Value* cast = &lead;
    const auto faultsBefore = engine_.faultCount;
    if (card.cast == noIndex) {
        card.gate = passGatesAlone(engine_, event, lead, {repeats});
    } else {
        Frame& frame = deck.casts[card.cast];
        card.gate = passGates(engine_, event, frame, givenTo(engine_, event, entity).data(), {repeats, true});
        cast = frame.data();
    }
    card.condition = engine_.stoppedAt;
    card.knownWeight = 1;
    if (card.gate == Gate::None && event.node.weight) card.knownWeight = engine_.eval(*event.node.weight, cast);
    if (card.knownWeight <= 0) card.gate = Gate::Weight;
    card.knownGate = card.gate;
    card.isKnown = (card.gate == Gate::None || card.gate >= Gate::When) && engine_.faultCount == faultsBefore &&
                   deck.members->fixedOrder && deck.members->readsOnlyVariables[deck.positionOf(card)];
}

[[gnu::always_inline]] inline double Pools::weigh(Deck& deck, Card& card, Index entity, bool repeats) {
    if (card.spent || card.gate == Gate::Chance) return 0;
    if (card.isKnown)
        card.gate = firstOf(barIn(state_.marks[card.place], state_.turn(), card.once, repeats), card.knownGate);
    else
        look(deck, card, entity, repeats);
    if (card.hasChance && !card.hasRolled && card.gate == Gate::None) {
        const Value lead = entity;
        std::optional<Roll>& rolled = deck.rolls[deck.positionOf(card)];
        rolled = engine_.rollChance(card.event->node, card.cast == noIndex ? &lead : deck.casts[card.cast].data());
        card.hasRolled = true;
        if (rolled && !rolled->passes()) card.gate = Gate::Chance;
    }
    return card.knownWeight * static_cast<int>(card.gate == Gate::None);
}

void Pools::noteDraw(const Deck& deck, std::size_t weighed, const Card* picked, double total, Index entity) {
    Reporter& reporter = engine_.reporter;
    const Value lead = entity;
    for (const Card& card : std::span(deck.cards).first(weighed)) {
        if (card.spent) continue;
        const bool isIn = card.gate == Gate::None;
        const Gate gate = &card == picked ? Gate::None : firstOf(card.gate, Gate::Draw);
        if (card.event == reporter.observer.event) {
            const Value* const cast = card.cast == noIndex ? &lead : deck.casts[card.cast].data();
            reporter.note(*card.event,
                          {gate, givenTo(engine_, *card.event, entity).data(),
                           isIn || gate == Gate::Chance ? cast : nullptr, deck.rollOf(card),
                           isIn ? std::optional(100 * card.weight / total) : std::nullopt},
                          card.condition);
        } else if (&card != picked && reporter.observer.census) {
            reporter.observer.census->countStop(card.place, gate, card.condition);
        }
    }
    for (const Card& card : std::span(deck.cards).subspan(weighed))
        if (!card.spent) reporter.notePassedOver(*card.event, entity, Gate::Draw, deck.rollOf(card));
}

bool Pools::drawOne(const Pool& pool, Deck& deck, Index entity, bool settles) {
    std::vector<Card>& cards = deck.cards;
    const Value* const values = state_.values.data();
    Value* seen = deck.inputs.data();
    for (const auto& [member, slot] : deck.members->inputs) {
        if (std::bit_cast<Hash>(*seen) != std::bit_cast<Hash>(values[slot])) [[unlikely]] {
            cards[member].isKnown = false;
            *seen = values[slot];
        }
        ++seen;
    }
    double weights = 0;
    std::size_t end = 0;
    for (; end < cards.size() && (end == 0 || cards[end].priority == cards[end - 1].priority || weights == 0); ++end) {
        cards[end].weight = weigh(deck, cards[end], entity, pool.repeat);
        weights += cards[end].weight;
    }
    engine_.spend(static_cast<std::int64_t>(end + (deck.inputs.size() / 64)));
    Card* picked = nullptr;
    double total = 0;
    if (weights != 0) {
        const double rolled = engine_.roll(pool.key, entity);
        total = weights + std::max(0.0, engine_.eval(pool.nothing));
        double left = rolled * total;
        for (std::size_t i = 0; i < end && left >= 0 && rolled * total < weights; left -= cards[i++].weight)
            picked = cards[i].weight > 0 ? &cards[i] : picked;
    }
    if (engine_.reporter.isObserved()) noteDraw(deck, end, picked, total, entity);
    if (!picked) return weights != 0;
    const Event& event = *picked->event;
    picked->spent = !pool.repeat;
    if (settles) engine_.atTop();
    Frame frame(event.frameSize);
    frame[0] = entity;
    if (picked->cast != noIndex) {
        frame = deck.casts[picked->cast];
        engine_.countCast(event.node, entity);
    }
    engine_.start(event, frame, deck.rollOf(*picked));
    if (settles) engine_.settle();
    return true;
}

void Pools::deal(Deck& deck, Index entity) {
    const Members& members = *deck.members;
    if (members.fixedOrder && !deck.cards.empty()) {
        engine_.spend(std::ssize(deck.cards) / 4);
        for (Card& card : deck.cards) {
            card.gate = Gate::None;
            card.hasRolled = false;
            card.spent = false;
        }
        return;
    }
    rank(members.events, members.fixedOrder);
    deck.cards.clear();
    deck.casts.clear();
    deck.rolls.resize(ranked_.size());
    deck.inputs.resize(members.inputs.size());
    for (const auto& [event, priority, order] : ranked_) {
        const bool searches = needsSearch(*event, entity);
        deck.cards.push_back({.event = event,
                              .priority = priority,
                              .place = event->node.place,
                              .cast = searches ? sizeOf(deck.casts) : noIndex,
                              .once = event->once,
                              .hasChance = event->node.chance != nullptr});
        if (searches) deck.casts.emplace_back(event->frameSize);
    }
}

void Pools::runDraws(Index pool, Index entity, bool settles) {
    const Pool& declared = engine_.schema.pools[pool];
    Deck deck = std::move(decks_[pool]);
    deck.members = &engine_.rules.members(pool);
    deal(deck, entity);
    double left = limitOf(declared, 1);
    if (left <= 0)
        for (const Card& card : deck.cards) engine_.reporter.notePassedOver(*card.event, entity, Gate::Limit);
    for (; left > 0 && goesOn(entity); --left) {
        if (isHandFull(entity)) {
            for (const Card& card : deck.cards)
                if (!card.spent) engine_.reporter.notePassedOver(*card.event, entity, Gate::Hand, deck.rollOf(card));
            break;
        }
        if (!drawOne(declared, deck, entity, settles)) break;
    }
    decks_[pool] = std::move(deck);
}

} // namespace befall
