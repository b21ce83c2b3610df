#include "runtime/world/engine.h"

namespace befall {

bool Engine::passesChance(const Node& event, Frame& frame, std::optional<Roll>& rolled) {
    const double percent = event.chance ? eval(*event.chance, frame) : 100;
    if (percent >= 100) return true;
    rolled = Roll{roll(event.keys.chance, leadOf(event, frame)) * 100, 0, percent};
    return rolled->rolled < percent;
}

// Looking for a cast only peeks at this count, so that looking changes nothing.
void Engine::countCast(const Node& node, Index lead) {
    if (!node.cast.empty()) state.entities[lead].rolls.bump(node.cast[0].key, state.turn());
}

Gate Engine::tryEvent(const Event& event, const Value* given) {
    spend(1);
    if (event.node.cast.empty()) {
        if (const Gate bar = barOf(state, event); bar != Gate::None) return noteLook(event, bar);
        Frame frame(event.frameSize);
        return holds(event.node.when, frame) ? tryLuck(event, nullptr, frame) : noteLook(event, Gate::When);
    }
    Frame frame(event.frameSize);
    if (const Gate gate = passGates(*this, event, frame, {given}); gate != Gate::None)
        return noteLook(event, gate, given);
    const Index lead = given && given[0] > 0 ? indexOf(given[0]) : 0;
    if (event.node.cast.size() > (lead != 0 ? 1U : 0U)) countCast(event.node, lead);
    return tryLuck(event, given, frame);
}

Gate Engine::tryLuck(const Event& event, const Value* given, Frame& frame) {
    std::optional<Roll> rolled;
    if (!passesChance(event.node, frame, rolled)) return noteLook(event, Gate::Chance, given, &frame, rolled);
    noteLook(event, Gate::None, given, &frame, rolled);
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
    noteLook(event, Gate::None, given, &frame);
    start(event, frame, std::nullopt);
    return true;
}

inline Mark& Engine::enterHistory(Index entity, Index key) {
    state.watches.topicChanged(schema.kindTopicCount + key);
    if (entity != 0) state.watches.cellChanged(state.entities[entity].marksCell());
    Mark& mark = state.writableMark(entity, key);
    ++mark.count;
    mark.lastTurn = state.turn();
    return mark;
}

void Engine::start(const Event& event, Frame& frame, const std::optional<Roll>& rolled) {
    const double ready = state.turn() + rounded(eval(event.cooldown, frame));
    state.marks[event.node.place].readyTurn = ready;
    for (Index role = 0; event.node.hasLead && role < event.node.cast.size(); ++role) {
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

[[gnu::noinline]] void Engine::recordEffects(const Node& node, Frame& frame, const std::optional<Roll>& rolled) {
    recording_ = true;
    if (!node.choiceLabel.empty()) {
        Frame scratch = frame; // a loop in the label's formula may use the slot of the choice's own role
        entry_.label = say(node.choiceLabel, scratch);
    }
    run(node.effects, frame);
    recording_ = false;
    writeEntry(node, frame, rolled);
}

void Engine::happen(const Node& node, Frame& frame, const std::optional<Roll>& rolled) {
    spend(limits::workToAllocate);
    firing_ = node.event;
    if (depth_ >= deepest_) {
        deepest_ = depth_;
        deepestEvent_ = node.event;
    }
    const Index lead = leadOf(node, frame);
    const bool isFirst = enterHistory(0, node.place).count == 1;
    if (observer.census) observer.census->countHappening(node.place, state.turn(), isFirst);
    if (lead != 0 && state.isAlive(lead)) enterHistory(lead, node.place);

    randomKey = node.keys.random;
    randomEntity = lead;
    if (output_.logging)
        recordEffects(node, frame, rolled);
    else
        run(node.effects, frame);
    if (!leaving_.empty() || ending_ || !node.outcomes.empty() || !node.choices.empty()) goOn(node, frame);
}

[[gnu::noinline]] void Engine::goOn(const Node& node, Frame& frame) {
    if (!leaving_.empty()) finishRemovals();
    if (ending_) {
        output_.ending = &node;
        endPlaythrough();
        return;
    }

    const Index slots = sizeOf(node.locals);
    if (!node.outcomes.empty()) {
        const double turns = node.delay ? rounded(eval(*node.delay, frame)) : 0;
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

} // namespace befall
