#include "runtime/world/arithmetic.h"
#include "runtime/world/engine.h"

namespace befall {

Gate Engine::tryEvent(const Event& event, const Value* given) {
    spend(1);
    Frame frame(event.frameSize);
    Look look{passGates(*this, event, frame, given), given};
    if (look.gate == Gate::None) {
        const Index lead = given && !event.node.cast.empty() && given[0] > 0 ? indexOf(given[0]) : 0;
        if (needsSearch(event, lead)) countCast(event.node, lead);
        look.cast = frame.data();
        look.rolled = rollChance(event.node, look.cast);
        if (look.rolled && !look.rolled->passes()) look.gate = Gate::Chance;
    }
    reporter.note(event, look);
    if (look.gate == Gate::None) start(event, frame, look.rolled);
    return look.gate;
}

// Most looks of most games come here, so it makes no frame until the event fires.
Gate Engine::tryEventFor(const Event& event, Index lead) {
    if (needsSearch(event, lead) || &event == reporter.observer.event)
        return tryEvent(event, givenTo(*this, event, lead).data());
    spend(1);
    const Value cast = lead;
    Gate gate = passGatesAlone(*this, event, cast);
    if (gate == Gate::None) {
        const std::optional<Roll> rolled = rollChance(event.node, &cast);
        if (!rolled || rolled->passes()) {
            Frame frame(event.frameSize);
            frame[0] = cast;
            start(event, frame, rolled);
            return gate;
        }
        gate = Gate::Chance;
    }
    reporter.count(event.node, gate, stoppedAt);
    return gate;
}

bool Engine::force(const Event& event, const Value* given) {
    if (event.broken) return false;
    Frame frame(event.frameSize);
    // A cast that would do in play is best; failing that, one that fits the roles; failing that, anyone of the kind.
    if (passGates(*this, event, frame, given, {.ignoreBars = true}) != Gate::None &&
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
    reporter.note(event, {Gate::None, given, frame.data()});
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

[[gnu::noinline]] void Engine::writeEntry(const Node& node, Frame& frame, const std::optional<Roll>& rolled,
                                          const Wordings* offered) {
    Wordings said = offered ? *offered : Wordings();
    Entry entry = effects.record(node, frame, said);
    said.clear();
    entry.roll = rolled;
    for (Index slot = 0; slot < node.locals.size(); ++slot) {
        if (node.locals[slot].sort != Local::Sort::Role) continue;
        const Index entity = indexOf(frame[slot]);
        entry.roles.emplace_back(slot, state.entities[entity].status == Entity::Status::Gone ? 0 : entity);
    }
    entry.title = say(node.title, frame, said, true);
    entry.text = say(node.text, frame, said, true);
    if (onEntry)
        onEntry(entry);
    else
        output.addEntry(std::move(entry));
    goOn(node, frame, std::move(said));
}

void Engine::happen(const Node& node, Frame& frame, const std::optional<Roll>& rolled, const Wordings* offered) {
    spend(limits::workToAllocate);
    firings.noteHappening(node.event);
    const Index lead = leadOf(node, frame);
    const bool isFirst = enterHistory(0, node.place).count == 1;
    if (Census* census = reporter.observer.census) census->countHappening(node.place, state.turn(), isFirst);
    if (lead != 0 && state.isAlive(lead)) enterHistory(lead, node.place);

    randomKey = node.keys.random;
    randomEntity = lead;
    if (output.logging) {
        writeEntry(node, frame, rolled, offered);
        return;
    }
    if (node.effectsProgram) run(*node.effectsProgram, frame, effects);
    if (effects.hasRemovals() || effects.endsPlay || node.leadsOn) goOn(node, frame);
}

[[gnu::noinline]] void Engine::goOn(const Node& node, Frame& frame, Wordings said) {
    if (effects.hasRemovals()) effects.finishRemovals();
    if (effects.endsPlay) {
        output.ending = &node;
        endPlaythrough();
        return;
    }

    if (node.jump) jumpFrom(node, frame);
    if (!node.outcomes.empty()) awaitOutcome(node, frame);
    if (!node.choices.empty() && !state.ended && !state.lostARole(node, frame, sizeOf(node.locals)))
        offers.open(node, frame, std::move(said));
}

inline void Engine::awaitOutcome(const Node& node, const Frame& frame) {
    const double turns = node.delay ? rounded(eval(*node.delay, frame)) : 0;
    if (turns <= 0)
        pickOutcome(node, frame);
    else if (!state.lostARole(node, frame, sizeOf(node.locals)))
        wait(turns, {Waiting::What::Outcome, &node, frame});
}

// A jump that another leads to waits for that one to return, so that a long loop takes no stack.
[[gnu::noinline]] void Engine::jumpFrom(const Node& node, const Frame& frame) {
    jumps_.push_back({node.jump.get(), frame, firings.depth + 1});
    if (isJumping_) return;
    const Scoped jumping(isJumping_, true);
    const Scoped depth(firings.depth, firings.depth);
    while (!jumps_.empty()) {
        const PendingJump next = std::move(jumps_.back());
        jumps_.pop_back();
        if (!state.ended && descend(next.depth, node.event, node.event)) arrive(*next.jump, next.frame);
    }
}

void Engine::arrive(const Jump& jump, const Frame& frame) {
    const Node& target = *rules.node(jump.place);
    if (jump.to == Jump::To::Outcomes) {
        randomKey = target.keys.random;
        awaitOutcome(target, frame);
    } else if (jump.to == Jump::To::Choices) {
        if (!state.lostARole(target, frame, sizeOf(target.locals))) offers.reopen(target, frame);
    } else {
        Frame own(rules.event(target.event).frameSize);
        for (Index slot = 0; slot < jump.sources.size(); ++slot)
            if (jump.sources[slot] != noIndex) own[slot] = frame[jump.sources[slot]];
        if (Census* census = reporter.observer.census) ++census->arrivals[target.place];
        happen(target, own, std::nullopt);
    }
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
    Frame shares(sizeOf(node.outcomes));
    OutcomeOdds odds;
    const Node* fallback = nullptr;
    Census* const census = reporter.observer.census;
    if (census) ++census->picks[node.place];
    reporter.noteBranching(node, frame, false);
    for (Index i = 0; i < node.outcomes.size(); ++i) {
        const Node& outcome = node.outcomes[i];
        const bool isPlain = !outcome.chance && !outcome.weight;
        if (isPlain && fallback) continue;
        if (!holds(outcome.conditions, own)) {
            if (census) census->countStop(outcome.place, Gate::When, stoppedAt);
        } else if (outcome.chance) {
            shares[i] = odds.addChance(eval(*outcome.chance, own));
        } else if (outcome.weight) {
            shares[i] = odds.addWeight(eval(*outcome.weight, own));
            if (census && shares[i] == 0) census->countStop(outcome.place, Gate::Weight);
        } else {
            fallback = &outcome;
        }
    }
    if (!odds.needsRoll()) {
        if (fallback) happen(*fallback, own, std::nullopt);
        return;
    }
    Roll rolled{roll(node.keys.outcome, leadOf(node, frame)) * 100, 0, 0};
    if (const Index picked = odds.pick(node.outcomes, [&](Index i) { return shares[i]; }, rolled); picked != noIndex)
        happen(node.outcomes[picked], own, rolled);
    else if (fallback)
        happen(*fallback, own, Roll{rolled.rolled, odds.taken, 100});
}

} // namespace befall
