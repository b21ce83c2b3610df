#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {

void Engine::openOffer(const Node& node, Frame& frame) {
    if (node.automatic && eval(*node.automatic, frame) != 0) {
        Frame own = frame;
        if (const Node* choice = chooseByWeight(node, frame); choice && isAvailable(*this, *choice, own))
            take(*choice, own);
        return;
    }
    Offer offer{&node, frame, std::nullopt};
    if (node.expires) offer.lastTurn = state.turn() + rounded(eval(*node.expires, frame)) - 1;
    State::Offers::node_type spare;
    if (!spareOffers_.empty()) {
        spare = std::move(spareOffers_.back());
        spareOffers_.pop_back();
    }
    state.addOffer(rules, state.nextSerial++, std::move(offer), std::move(spare));
    countWaiting();
}

void Engine::closeOffer(std::map<Serial, Offer>::iterator offer) {
    state.countOffer(rules, offer->second, false);
    constexpr std::size_t mostSpare = 16;
    if (auto closed = state.offers.extract(offer); spareOffers_.size() < mostSpare)
        spareOffers_.push_back(std::move(closed));
}

void Engine::take(const Node& choice, Frame& frame) {
    if (!choice.cast.empty()) countCast(choice, leadOf(choice, frame));
    happen(choice, frame, std::nullopt);
}

const Node* Engine::defaultOf(const Node& node, const Frame& frame) {
    Frame scratch = frame;
    for (const Node& choice : node.choices)
        if (choice.isDefault && isAvailable(*this, choice, scratch)) return &choice;
    return nullptr;
}

const Node* Engine::choose(const Node& node, const Frame& frame, Strategy strategy) {
    if (strategy == Strategy::Ignore) {
        if (!node.required) return nullptr;
        const Node* fallback = defaultOf(node, frame);
        return fallback ? fallback : choose(node, frame, Strategy::First);
    }
    if (strategy == Strategy::Random) return chooseByWeight(node, frame);
    Frame scratch = frame;
    const Node* last = nullptr;
    for (const Node& choice : node.choices) {
        if (!isAvailable(*this, choice, scratch)) continue;
        if (strategy == Strategy::First) return &choice;
        last = &choice;
    }
    return last;
}

const Node* Engine::chooseByWeight(const Node& node, const Frame& frame) {
    Frame scratch = frame;
    const Index count = sizeOf(node.choices);
    Frame weights(count);
    double total = 0;
    const Node* last = nullptr;
    Census* const census = observer.census;
    if (census) ++census->askings[node.place];
    for (Index i = 0; i < count; ++i) {
        const Node& choice = node.choices[i];
        if (const Gate gate = gateOfChoice(*this, choice, scratch); gate != Gate::None) {
            if (census) census->countStop(choice.place, gate, stoppedAt);
            continue;
        }
        last = &choice;
        total += weights[i] =
            choice.plain.apply || !choice.weight ? choice.plain.weight : std::max(0.0, eval(*choice.weight, scratch));
    }
    if (!last) return nullptr;
    // With every weight at zero an answer is still owed, and the designer's default is the least surprising one.
    if (total == 0) {
        const Node* fallback = defaultOf(node, frame);
        return fallback ? fallback : choose(node, frame, Strategy::First);
    }
    const double left = roll(node.keys.answer, leadOf(node, frame)) * total;
    return &node.choices[pickByWeight(count, [&](Index i) { return weights[i]; }, left)];
}

void Engine::accept(State::Offers::iterator offer, const Node& choice, Frame& frame) {
    if (!choice.stay) closeOffer(offer);
    atTop();
    take(choice, frame);
    settle();
}

bool Engine::answer(Serial offer, const Node& choice, const Value* targets) {
    const auto found = state.offers.find(offer);
    if (found == state.offers.end()) return false;
    Frame frame = found->second.frame;
    if (!isAvailable(*this, choice, frame, targets)) return false;
    noteChoices(*found->second.node, found->second.frame);
    accept(found, choice, frame);
    return true;
}

bool Engine::answer(Serial offer, Strategy strategy) {
    const auto found = state.offers.find(offer);
    if (found == state.offers.end()) return false;
    const Node* choice = choose(*found->second.node, found->second.frame, strategy);
    if (!choice) return false;
    if (strategy != Strategy::Random) return answer(offer, *choice, nullptr);
    Frame frame = found->second.frame;
    if (!choice->cast.empty() && !isAvailable(*this, *choice, frame)) return false;
    accept(found, *choice, frame);
    return true;
}

bool Engine::isHeldUp() {
    return std::ranges::any_of(state.offers, [&](const auto& open) {
        return open.second.node->required && choose(*open.second.node, open.second.frame, Strategy::First);
    });
}

void Engine::expireOffers() {
    const Serial end = state.nextSerial;
    for (auto next = state.offers.begin(); next != state.offers.end() && next->first < end;) {
        const Serial serial = next->first;
        if (const auto lastTurn = next->second.lastTurn; lastTurn && *lastTurn <= state.turn()) {
            Offer offer = next->second;
            noteChoices(*offer.node, offer.frame);
            const Node* choice = defaultOf(*offer.node, offer.frame);
            closeOffer(next);
            atTop();
            if (choice && isAvailable(*this, *choice, offer.frame)) take(*choice, offer.frame);
            settle();
        }
        next = state.offers.upper_bound(serial);
    }
}

} // namespace befall
