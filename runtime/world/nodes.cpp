#include "runtime/world/engine.h"

namespace befall {

Frame Engine::givenTo(const Event& event, Index entity) {
    Frame given(sizeOf(event.node.cast));
    std::fill_n(given.data(), event.node.cast.size(), notGiven);
    if (entity != 0) given[0] = entity;
    return given;
}

bool Engine::passesChance(const Node& event, Frame& frame, std::optional<Roll>& rolled) {
    const double percent = event.chance ? eval(*event.chance, frame) : 100;
    if (percent >= 100) return true;
    rolled = Roll{roll(event.keys.chance, leadOf(rules, event, frame)) * 100, 0, percent};
    return rolled->rolled < percent;
}

// Looking for a cast only peeks at this count, so that looking changes nothing.
void Engine::countCast(const Node& node, Index lead) {
    if (!node.cast.empty()) state.entities[lead].rolls.bump(node.cast[0].key, state.turn());
}

Gate Engine::tryEvent(const Event& event, const Value* given) {
    spend(1);
    Frame frame(event.frameSize);
    if (const Gate gate = passGates(*this, event, frame, {given}); gate != Gate::None) return gate;
    const Index lead = given && !event.node.cast.empty() && given[0] > 0 ? indexOf(given[0]) : 0;
    if (event.node.cast.size() > (lead != 0 ? 1U : 0U)) countCast(event.node, lead);
    std::optional<Roll> rolled;
    if (!passesChance(event.node, frame, rolled)) return Gate::Chance;
    start(event, frame, rolled);
    return Gate::None;
}

bool Engine::force(const Event& event, const Value* given) {
    if (event.broken) return false;
    Frame frame(event.frameSize);
    // A cast that would do in play is best; failing that, one that fits the roles; failing that, anyone of the kind.
    if (passGates(*this, event, frame, {.given = given, .ignoreBars = true}) != Gate::None &&
        Casting(*this, event.node, frame, {.given = given, .ignoreWhen = true}).run() != Gate::None) {
        for (const Role& role : event.node.cast) {
            const std::vector<Index>& living = livingOf(role.kind);
            const auto isFree = [&](Index entity) {
                return std::count(frame.data(), frame.data() + role.slot, entity) == 0;
            };
            const auto chosen = std::ranges::find_if(living, [&](Index entity) {
                return given[role.slot] > 0 ? given[role.slot] == entity : isFree(entity);
            });
            if (chosen == living.end() && !role.optional) return false;
            frame[role.slot] = chosen == living.end() ? 0 : *chosen;
        }
    }
    atTop();
    start(event, frame, std::nullopt);
    return true;
}

Mark& Engine::enterHistory(Index entity, Index key) {
    state.watches.topicChanged(schema.kindTopicCount + key);
    if (entity != 0) state.watches.cellChanged(state.entities[entity].marksCell());
    Mark& mark = state.writableMark(entity, key);
    ++mark.count;
    mark.lastTurn = state.turn();
    return mark;
}

void Engine::start(const Event& event, Frame& frame, std::optional<Roll> rolled) {
    const double ready = state.turn() + std::round(eval(event.cooldown, frame));
    state.marks[event.node.place].readyTurn = ready;
    for (Index role = 0; role < event.node.cast.size(); ++role) {
        if (frame[role] == 0) continue;
        enterHistory(indexOf(frame[role]), event.firstRoleMark + role).readyTurn = ready;
        state.noteCooldown(indexOf(frame[role]), event.firstRoleMark + role, ready);
    }
    happen(event.node, frame, rolled);
}

void Engine::writeEntry(const Node& node, Frame& frame, std::optional<Roll> rolled) {
    entry_.date = today();
    entry_.node = &node;
    entry_.roll = rolled;
    for (Index slot = 0; slot < node.locals.size(); ++slot) {
        if (node.locals[slot].sort != Local::Sort::Role) continue;
        const Index entity = indexOf(frame[slot]);
        entry_.roles.emplace_back(slot, state.entities[entity].status == Entity::Status::Gone ? 0 : entity);
    }
    entry_.title = say(node.title, frame);
    entry_.text = say(node.text, frame);
    for (Change& change : entry_.changes) change.after = state.at(change.place);
    std::erase_if(entry_.changes, [](const Change& change) { return change.after == change.before; });
    if (!changedCells_.empty()) changedCells_ = std::unordered_set<Index>(); // clear() would keep the buckets
    Entry entry = std::exchange(entry_, {});
    if (onEntry)
        onEntry(entry);
    else
        output_.addEntry(std::move(entry));
}

void Engine::happen(const Node& node, Frame& frame, std::optional<Roll> rolled) {
    spend(limits::workToAllocate);
    firing_ = node.event;
    if (depth_ >= deepest_) {
        deepest_ = depth_;
        deepestEvent_ = node.event;
    }
    const Index lead = leadOf(rules, node, frame);
    enterHistory(0, node.place);
    if (state.isAlive(lead)) enterHistory(lead, node.place);

    recording_ = output_.logging;
    if (recording_ && !node.choiceLabel.empty()) {
        Frame scratch = frame; // a loop in the label's formula may use the slot of the choice's own role
        entry_.label = say(node.choiceLabel, scratch);
    }
    randomKey = node.keys.random;
    randomEntity = lead;
    run(node.effects, frame);
    if (std::exchange(recording_, false)) writeEntry(node, frame, rolled);
    if (!leaving_.empty()) finishRemovals();
    if (ending_) {
        endPlaythrough();
        return;
    }

    const Index slots = sizeOf(node.locals);
    if (!node.outcomes.empty()) {
        const double turns = node.delay ? std::round(eval(*node.delay, frame)) : 0;
        if (turns <= 0)
            pickOutcome(node, frame);
        else if (!lostARole(node, frame, slots))
            wait(turns, {Waiting::What::Outcome, &node, frame});
    }
    if (!node.choices.empty() && !state.ended && !lostARole(node, frame, slots)) openOffer(node, frame);
}

void Engine::wait(double turns, Waiting item) {
    state.addWaiting({state.turn() + turns, state.nextSerial++}, std::move(item));
    countWaiting();
}

void Engine::pickOutcome(const Node& node, const Frame& frame) {
    Frame own = frame;
    if (forcedOutcomes) {
        for (const Node& outcome : node.outcomes) {
            if (std::erase(*forcedOutcomes, outcome.place) == 0) continue;
            happen(outcome, own, std::nullopt);
            return;
        }
    }
    // Each outcome's share of 100: chances first, in order, and then weights share the rest.
    Frame shares(sizeOf(node.outcomes));
    double taken = 0;
    double weights = 0;
    const Node* fallback = nullptr;
    for (Index i = 0; i < node.outcomes.size(); ++i) {
        const Node& outcome = node.outcomes[i];
        const bool isPlain = !outcome.chance && !outcome.weight;
        if ((isPlain && fallback) || !holds(outcome.when, own)) continue;
        if (outcome.chance)
            taken += shares[i] = std::clamp(eval(*outcome.chance, own), 0.0, std::max(0.0, 100 - taken));
        else if (outcome.weight)
            weights += shares[i] = std::max(0.0, eval(*outcome.weight, own));
        else
            fallback = &outcome;
    }
    if (taken == 0 && weights == 0) {
        if (fallback) happen(*fallback, own, std::nullopt);
        return;
    }
    Roll rolled{roll(node.keys.outcome, leadOf(rules, node, frame)) * 100, 0, 0};
    const bool byChance = rolled.rolled < taken;
    const Node* picked = nullptr;
    rolled.high = byChance ? 0 : taken;
    for (Index i = 0; i < node.outcomes.size() && rolled.rolled >= rolled.high; ++i) {
        if (shares[i] <= 0 || node.outcomes[i].chance.has_value() != byChance) continue;
        picked = &node.outcomes[i];
        rolled.low = rolled.high;
        rolled.high += byChance ? shares[i] : (100 - taken) * shares[i] / weights;
    }
    if (picked)
        happen(*picked, own, rolled);
    else if (fallback)
        happen(*fallback, own, Roll{rolled.rolled, taken, 100});
}

} // namespace befall
