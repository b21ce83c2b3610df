#include "runtime/world/engine.h"

namespace befall {

void Engine::openOffer(const Node& node, Frame& frame) {
    if (node.automatic && eval(*node.automatic, frame) != 0) {
        Frame own = frame;
        if (const Node* choice = choose(node, frame, Strategy::Random); choice && isAvailable(*this, *choice, own))
            take(*choice, own);
        return;
    }
    Offer offer{&node, frame, std::nullopt};
    if (node.expires) offer.lastTurn = state.turn() + std::round(eval(*node.expires, frame)) - 1;
    state.addOffer(rules, state.nextSerial++, std::move(offer));
    countWaiting();
}

void Engine::closeOffer(std::map<Serial, Offer>::iterator offer) {
    state.countOffer(rules, offer->second, false);
    state.offers.erase(offer);
}

void Engine::take(const Node& choice, Frame& frame) {
    countCast(choice, leadOf(rules, choice, frame));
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
    Frame scratch = frame;
    Frame weights(sizeOf(node.choices));
    double total = 0;
    const Node* last = nullptr;
    for (Index i = 0; i < node.choices.size(); ++i) {
        const Node& choice = node.choices[i];
        if (!isAvailable(*this, choice, scratch)) continue;
        if (strategy == Strategy::First) return &choice;
        last = &choice;
        if (strategy == Strategy::Random)
            total += weights[i] = choice.weight ? std::max(0.0, eval(*choice.weight, scratch)) : 1;
    }
    if (strategy == Strategy::Last || !last) return last;
    // With every weight at zero an answer is still owed, and the designer's default is the least surprising one.
    if (total == 0) {
        const Node* fallback = defaultOf(node, frame);
        return fallback ? fallback : choose(node, frame, Strategy::First);
    }
    double left = roll(node.keys.answer, leadOf(rules, node, frame)) * total;
    for (Index i = 0; i < node.choices.size() && left >= 0; ++i) {
        if (weights[i] > 0) last = &node.choices[i];
        left -= weights[i];
    }
    return last;
}

bool Engine::answer(Serial offer, const Node& choice, const Value* targets) {
    const auto found = state.offers.find(offer);
    if (found == state.offers.end()) return false;
    Frame frame = found->second.frame;
    if (!isAvailable(*this, choice, frame, targets)) return false;
    if (!choice.stay) closeOffer(found);
    atTop();
    take(choice, frame);
    settle();
    return true;
}

bool Engine::answer(Serial offer, Strategy strategy) {
    const auto found = state.offers.find(offer);
    const Node* choice =
        found == state.offers.end() ? nullptr : choose(*found->second.node, found->second.frame, strategy);
    return choice && answer(offer, *choice, nullptr);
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
