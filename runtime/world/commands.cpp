#include "runtime/base/names.h"
#include "runtime/world/engine.h"

// The effects that start and stop things, or make and remove entities.
namespace befall {

void Effects::fire(const Statement& statement, const Value* operands) {
    const Event& event = engine_.rules.event(statement.index);
    if (event.broken) {
        engine_.runFire(event, Frame()); // only to report it
        return;
    }
    Frame given = nothingGiven(schema_, event);
    const Index roles = sizeOf(event.node.cast);
    const Value* value = operands + FirstArgument;
    for (const auto& argument : statement.arguments) {
        const Value entity = *value++;
        const auto isGivenInWith = [&](const Statement::Argument& other) {
            return !other.passedOn && other.index < roles && given[other.index] == entity;
        };
        if (argument.passedOn && (entity == 0 || std::ranges::any_of(statement.arguments, isGivenInWith))) continue;
        given[argument.index] = argument.index < roles
                                    ? entity
                                    : schema_.events[statement.index].params[argument.index - roles].fit(entity);
    }
    if (const double turns = statement.duration ? rounded(operands[DurationOperand]) : 0; turns > 0) {
        engine_.wait(turns, {Waiting::What::Fire, &event.node, std::move(given)});
        return;
    }
    engine_.firings.push(&event, std::move(given));
    engine_.countWaiting();
}

void Effects::draw(const Statement& statement, const Value* operands) {
    const Value entity = statement.value ? operands[ValueOperand] : 0;
    if (statement.value && entity == 0) {
        engine_.fault(translatable("A pool was drawn for none."));
        return;
    }
    Frame given(1 + sizeOf(statement.arguments));
    given[0] = entity;
    std::copy_n(operands + FirstArgument, statement.arguments.size(), given.data() + 1);
    engine_.firings.push(nullptr, std::move(given), &statement);
    engine_.countWaiting();
}

void Effects::dropWaiting(Index entity, const Matcher& matches) {
    auto& offers = state_.offers;
    auto& waiting = state_.waiting;
    const auto testOffer = [&](auto offer) {
        const Offer& open = offer->second;
        if (matches(*open.node, open.frame, sizeOf(open.node->locals))) engine_.offers.close(offer);
    };
    const auto testWaiting = [&](auto item) {
        if (matches(*item->second.node, item->second.frame, slotsOf(item->second))) waiting.erase(item);
    };
    if (entity == 0) {
        engine_.spend((std::ssize(offers) + std::ssize(waiting)) / 4);
        for (auto next = offers.begin(); next != offers.end();) testOffer(next++);
        for (auto next = waiting.begin(); next != waiting.end();) testWaiting(next++);
        return;
    }
    engine_.spend(std::ssize(state_.entities[entity].tickets));
    for (const Ticket& ticket : state_.entities[entity].tickets) {
        if (ticket.first == isOffer) {
            if (const auto offer = offers.find(ticket.second); offer != offers.end()) testOffer(offer);
        } else if (const auto item = waiting.find(ticket); item != waiting.end()) {
            testWaiting(item);
        }
    }
}

void Effects::cancel(const Statement& statement, const Value* arguments) {
    if (engine_.rules.event(statement.index).broken) return;
    const auto& roles = statement.arguments;
    const auto matches = [&](const Node& node, const Frame& held, Index /*slots*/) {
        return node.event == statement.index &&
               std::equal(roles.begin(), roles.end(), arguments,
                          [&](const Statement::Argument& role, Value entity) { return held[role.index] == entity; });
    };
    dropWaiting(roles.empty() ? 0 : indexOf(arguments[0]), matches);
    engine_.spend(static_cast<std::int64_t>(engine_.firings.size() / 4));
    engine_.firings.dropIf(
        [&](const FiringQueue::Item& item) { return item.event && matches(item.event->node, item.given, 0); });
}

Index Effects::spawn(const Statement& statement, const Value* arguments) {
    const Kind& kind = schema_.kinds[statement.index];
    const Rules& rules = engine_.rules;
    engine_.spend(limits::workToAllocate + (kind.fields.size() / 4) + std::ssize(rules.reactionsOf(statement.index)));
    if (state_.livingCount >= limits::entities)
        throw Runaway(Notice("There are more entities than the limit of 1,000,000, so the playthrough ends."));
    ++state_.spawns;
    const Index entity = state_.addEntity(rules, statement.index, kind.id + '#' + numberText(state_.spawns));
    for (const auto& argument : statement.arguments) {
        const Index field = argument.index;
        const Value fitted = kind.fields[field].fit(*arguments++);
        state_.values[state_.cellOf({entity, field})] = fitted;
        if (state_.referrers.covers(kind.topicOf(field)))
            state_.referrers.add(kind.topicOf(field), entity, indexOf(fitted));
    }
    if (entry_) entry_->spawned.push_back(entity);
    return entity;
}

void Effects::remove(Index entity) {
    if (entity == 0) engine_.fault(translatable("There is nothing to remove: it is none."));
    if (!state_.isAlive(entity)) return;
    const Index kind = state_.entities[entity].kind;
    for (Index field = 0; field < schema_.kinds[kind].fields.size(); ++field)
        if (const Index topic = schema_.kinds[kind].topicOf(field); state_.referrers.covers(topic))
            state_.referrers.remove(topic, entity, indexOf(state_.at({entity, field})));
    state_.entities[entity].status = Entity::Status::Leaving;
    state_.departed[kind].push_back(entity);
    --state_.livingCount;
    leaving_.push_back(entity);
    if (entry_) entry_->removed.push_back(entity);
}

// An undelayed `fire` that has lost a role is dropped when its moment comes.
void Effects::finishRemovals() {
    for (const Index number : leaving_) {
        Entity& entity = state_.entities[number];
        entity.status = Entity::Status::Gone;
        state_.watches.cellChanged(entity.presenceCell());
        state_.watches.topicChanged(schema_.kinds[entity.kind].firstTopic);
        const auto stopAll = [&](auto& timed) {
            timed.erase(timed.lower_bound({{number, 0}, 0}), timed.lower_bound({{number + 1, 0}, 0}));
        };
        stopAll(state_.timers);
        stopAll(state_.timedChanges);
        if (entity.tickets.empty()) continue;
        dropWaiting(number, [&](const Node& node, const Frame& frame, Index slots) {
            return state_.lostARole(node, frame, slots);
        });
        entity.tickets = std::vector<Ticket>();
    }
    leaving_.clear();
}

} // namespace befall
