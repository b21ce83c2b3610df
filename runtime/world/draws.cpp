#include "runtime/world/engine.h"

namespace befall {

struct Engine::Card {
    const Event* event = nullptr;
    double priority = 0;
    std::optional<bool> lucky = std::nullopt; ///< its chance, rolled once for the whole run
    std::optional<Roll> rolled = std::nullopt;
    bool spent = false; ///< it was drawn, and the pool does not repeat
    double weight = 0;
    Gate gate = Gate::None;
    Index condition = 0;
    Frame frame = Frame();
};

double Engine::weigh(Card& card, Index entity, bool repeats) {
    spend(1);
    const Event& event = *card.event;
    if (card.spent || card.lucky == false) return 0;
    card.frame = Frame(event.frameSize);
    card.gate = passGates(*this, event, card.frame, {givenTo(event, entity).data(), repeats, true});
    card.condition = stoppedAt;
    if (card.gate != Gate::None) return 0;
    if (!card.lucky) card.lucky = passesChance(event.node, card.frame, card.rolled);
    if (card.lucky == false) {
        card.gate = Gate::Chance;
        return 0;
    }
    return event.node.weight ? eval(*event.node.weight, card.frame) : 1;
}

void Engine::noteDraw(std::span<Card> cards, std::size_t weighed, const Card* picked, double total, Index entity) {
    for (Card& card : cards.first(weighed)) {
        if (card.spent) continue;
        stoppedAt = card.condition;
        const bool isIn = card.gate == Gate::None;
        noteLook(*card.event, isIn && &card != picked ? Gate::Draw : card.gate, givenTo(*card.event, entity).data(),
                 isIn || card.gate == Gate::Chance ? &card.frame : nullptr, card.rolled,
                 isIn ? std::optional(100 * card.weight / total) : std::nullopt);
    }
    for (const Card& card : cards.subspan(weighed))
        if (!card.spent) notePassedOver(*card.event, entity, Gate::Draw, card.rolled);
}

void Engine::runDraws(Index pool, Index entity, bool settles) {
    const Pool& declared = schema.pools[pool];
    rank(rules.members(pool).events, rules.members(pool).fixedOrder);
    std::vector<Card> cards;
    cards.reserve(ranked_.size());
    for (const Ranked& ranked : ranked_) cards.push_back({ranked.event, ranked.priority});
    const auto draws = static_cast<std::int64_t>(limitOf(declared, 1));
    if (draws <= 0)
        for (const Card& card : cards) notePassedOver(*card.event, entity, Gate::Limit);
    for (std::int64_t draw = 0; draw < draws && !state.ended && (entity == 0 || state.isAlive(entity)); ++draw) {
        double weights = 0;
        std::size_t end = 0;
        for (; end < cards.size() && (weights == 0 || cards[end].priority == cards[end - 1].priority); ++end)
            weights += cards[end].weight = weigh(cards[end], entity, declared.repeat);
        Card* picked = nullptr;
        double total = 0;
        if (weights != 0) {
            Frame frame(declared.frameSize);
            const double rolled = roll(declared.key, entity);
            total = weights + std::max(0.0, eval(declared.nothing, frame));
            double left = rolled * total;
            for (std::size_t i = 0; i < end && left >= 0 && rolled * total < weights; left -= cards[i++].weight)
                if (cards[i].weight > 0) picked = &cards[i];
        }
        if (isObserved()) noteDraw(cards, end, picked, total, entity);
        if (weights == 0) return;
        if (!picked) continue;
        picked->spent = !declared.repeat;
        if (settles) atTop();
        if (picked->event->node.cast.size() > (entity != 0 ? 1U : 0U)) countCast(picked->event->node, entity);
        start(*picked->event, picked->frame, picked->rolled);
        if (settles) settle();
    }
}

} // namespace befall
