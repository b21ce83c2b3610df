#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {

Offers::Offers(Engine& engine) : engine_(engine), state_(engine.state) {}

bool isShown(Evaluator& evaluator, const Node& choice, const Frame& frame) {
    if (choice.isFallback && hasAlternative(evaluator, choice, frame)) return false;
    if (!choice.cast.empty()) return evaluator.holds(choice.cast[0].earlyConditions, frame);
    return evaluator.holds(choice.conditions, frame) || evaluator.stoppedAt >= choice.when.size();
}

[[gnu::noinline]] void Offers::pickWordings(Offer& offer) {
    const Scoped quiet(engine_.journal, nullptr);
    const auto say = [&](const Passages& passages) {
        if (mayVary(passages)) engine_.say(passages, offer.frame, offer.wordings, true);
    };
    say(offer.node->title);
    say(offer.node->text);
    for (const Node& choice : offer.node->choices) {
        if (!isShown(engine_, choice, offer.frame)) continue;
        say(choice.choiceLabel);
        say(choice.hint);
        for (const Requirement& requirement : choice.requirements) say(requirement.reason);
    }
}

void Offers::reopen(const Node& node, const Frame& frame) {
    const auto isSame = [&](const Offer& open) {
        for (Index slot = 0; open.node == &node && slot < node.locals.size(); ++slot)
            if (node.locals[slot].sort == Local::Sort::Role && open.frame[slot] != frame[slot]) return false;
        return open.node == &node;
    };
    if (state_.marks[engine_.rules.event(node.event).node.place].open > 0) {
        engine_.spend(std::ssize(state_.offers) / 4);
        const auto old = std::ranges::find_if(state_.offers, isSame, &State::OpenOffers::value_type::second);
        if (old != state_.offers.end()) close(old);
    }
    open(node, frame);
}

void Offers::open(const Node& node, const Frame& frame, Wordings said) {
    if (node.automatic && engine_.eval(*node.automatic, frame) != 0) {
        Frame own = frame;
        if (const Node* choice = chooseByWeight(node, own)) take(*choice, own);
        return;
    }
    Offer offer{&node, frame, std::nullopt, std::move(said)};
    if (node.hasWordings && engine_.output.logging) pickWordings(offer);
    if (node.expires) offer.lastTurn = state_.turn() + rounded(engine_.eval(*node.expires, frame)) - 1;
    State::OpenOffers::node_type spare;
    if (!spare_.empty()) {
        spare = std::move(spare_.back());
        spare_.pop_back();
    }
    const Serial serial = state_.nextSerial++;
    state_.addOffer(engine_.rules, serial, std::move(offer), std::move(spare));
    engine_.countWaiting();
}

void Offers::close(State::OpenOffers::iterator offer) {
    state_.countOffer(engine_.rules, offer->second, false);
    constexpr std::size_t mostSpare = 16;
    if (auto closed = state_.offers.extract(offer); spare_.size() < mostSpare) spare_.push_back(std::move(closed));
}

void Offers::take(const Node& choice, Frame& frame, const Wordings* offered) {
    engine_.countCast(choice, leadOf(choice, frame));
    engine_.happen(choice, frame, std::nullopt, offered);
}

const Node* Offers::defaultOf(const Node& node, const Frame& frame, bool isExpiry) {
    Frame scratch = frame;
    for (const Node& choice : node.choices)
        if (choice.isDefault &&
            (isExpiry ? ownGateOf(engine_, choice, scratch) : gateOfChoice(engine_, choice, scratch)) == Gate::None)
            return &choice;
    return nullptr;
}

const Node* Offers::choose(const Node& node, const Frame& frame, Strategy strategy) {
    if (strategy == Strategy::Ignore) {
        if (!node.required) return nullptr;
        const Node* fallback = defaultOf(node, frame);
        return fallback ? fallback : choose(node, frame, Strategy::First);
    }
    Frame scratch = frame;
    const Node* last = nullptr;
    for (const Node& choice : node.choices) {
        if (!isAvailable(engine_, choice, scratch)) continue;
        if (strategy == Strategy::First) return &choice;
        last = &choice;
    }
    return last;
}

const Node* Offers::chooseByWeight(const Node& node, Frame& frame) {
    casts_.clear();
    const Index count = sizeOf(node.choices);
    Frame weights(count);
    double total = 0;
    const Node* last = nullptr;
    Census* const census = engine_.reporter.observer.census;
    if (census) ++census->askings[node.place];
    engine_.reporter.noteBranching(node, frame, true);
    for (Index i = 0; i < count; ++i) {
        const Node& choice = node.choices[i];
        Frame& scratch = choice.cast.empty() ? frame : casts_.emplace_back(&choice, frame).second;
        if (const Gate gate = gateOfChoice(engine_, choice, scratch); gate != Gate::None) {
            if (census) census->countStop(choice.place, gate, engine_.stoppedAt);
            continue;
        }
        last = &choice;
        weights[i] = choice.weight ? std::max(0.0, engine_.eval(*choice.weight, scratch)) : 1;
        total += weights[i];
    }
    if (!last) return nullptr;
    const Node* chosen = nullptr;
    if (total > 0) {
        const double left = engine_.roll(node.keys.answer, leadOf(node, frame)) * total;
        chosen = &node.choices[pickByWeight(count, [&](Index i) { return weights[i]; }, left)];
    } else { // an answer is still owed, and the designer's default is the least surprising one
        chosen = defaultOf(node, frame);
        if (!chosen) chosen = choose(node, frame, Strategy::First);
    }
    for (auto& [choice, cast] : casts_)
        if (choice == chosen) frame = std::move(cast);
    return chosen;
}

void Offers::accept(State::OpenOffers::iterator offer, const Node& choice, Frame& frame) {
    const Wordings offered = offer->second.wordings;
    if (!choice.stay) close(offer);
    engine_.atTop();
    take(choice, frame, &offered);
    engine_.settle();
}

bool Offers::answer(Serial offer, const Node& choice, const Value* targets) {
    const auto found = state_.offers.find(offer);
    if (found == state_.offers.end()) return false;
    Frame frame = found->second.frame;
    if (!isAvailable(engine_, choice, frame, targets)) return false;
    engine_.reporter.noteChoices(*found->second.node, found->second.frame);
    accept(found, choice, frame);
    return true;
}

const Node* Offers::answer(Serial offer, Strategy strategy) {
    const auto found = state_.offers.find(offer);
    if (found == state_.offers.end()) return nullptr;
    Frame frame = found->second.frame;
    const Node& node = *found->second.node;
    const Node* choice = strategy == Strategy::Random ? chooseByWeight(node, frame) : choose(node, frame, strategy);
    if (!choice) return nullptr;
    if (strategy != Strategy::Random) return answer(offer, *choice, nullptr) ? choice : nullptr;
    accept(found, *choice, frame);
    return choice;
}

bool Offers::holdUpPlay() {
    return std::ranges::any_of(state_.offers, [&](const auto& open) {
        return open.second.node->required && choose(*open.second.node, open.second.frame, Strategy::First);
    });
}

void Offers::expire() {
    const Serial end = state_.nextSerial;
    for (auto next = state_.offers.begin(); next != state_.offers.end() && next->first < end;) {
        const Serial serial = next->first;
        if (const auto lastTurn = next->second.lastTurn; lastTurn && *lastTurn <= state_.turn()) {
            Offer offer = next->second;
            engine_.reporter.noteChoices(*offer.node, offer.frame);
            const Node* choice = defaultOf(*offer.node, offer.frame, true);
            close(next);
            engine_.atTop();
            if (choice && ownGateOf(engine_, *choice, offer.frame) == Gate::None)
                take(*choice, offer.frame, &offer.wordings);
            engine_.settle();
        }
        next = state_.offers.upper_bound(serial);
    }
}

} // namespace befall
