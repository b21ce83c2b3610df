#include "runtime/base/names.h"
#include "runtime/world/engine.h"

// The effects that start and stop things, or make and remove entities.
namespace befall {

void Engine::fire(const Statement& statement, Frame& frame) {
    const Event& event = rules.event(statement.index);
    if (event.broken) {
        runFire(event, Frame()); // only to report it
        return;
    }
    Frame given = givenTo(event, 0);
    for (const auto& argument : statement.arguments) {
        const Value entity = eval(argument.value, frame.data());
        const auto isGivenInWith = [&](const Statement::Argument& other) {
            return !other.passedOn && given[other.index] == entity;
        };
        if (argument.passedOn && (entity == 0 || std::ranges::any_of(statement.arguments, isGivenInWith))) continue;
        given[argument.index] = entity;
    }
    if (const double turns = std::round(valueOf(statement.duration, frame)); turns > 0) {
        wait(turns, {Waiting::What::Fire, &event.node, std::move(given)});
        return;
    }
    queue_.push_back({&event, std::move(given), 0, depth_ + 1, firing_});
    countWaiting();
}

void Engine::draw(const Statement& statement, Frame& frame) {
    Frame only;
    only[0] = valueOf(statement.value, frame);
    if (statement.value && only[0] == 0) {
        fault("A pool was drawn for none.");
        return;
    }
    queue_.push_back({nullptr, std::move(only), statement.index, depth_ + 1, firing_});
    countWaiting();
}

void Engine::dropWaiting(Index entity, const Matcher& matches) {
    const auto testOffer = [&](auto offer) {
        if (matches(*offer->second.node, offer->second.frame, sizeOf(offer->second.node->locals))) closeOffer(offer);
    };
    const auto testWaiting = [&](auto item) {
        if (matches(*item->second.node, item->second.frame, slotsOf(item->second))) state.waiting.erase(item);
    };
    if (entity == 0) {
        spend((std::ssize(state.offers) + std::ssize(state.waiting)) / 4);
        for (auto next = state.offers.begin(); next != state.offers.end();) testOffer(next++);
        for (auto next = state.waiting.begin(); next != state.waiting.end();) testWaiting(next++);
        return;
    }
    spend(std::ssize(state.entities[entity].tickets));
    for (const Ticket& ticket : state.entities[entity].tickets) {
        if (ticket.first == isOffer) {
            if (const auto offer = state.offers.find(ticket.second); offer != state.offers.end()) testOffer(offer);
        } else if (const auto item = state.waiting.find(ticket); item != state.waiting.end()) {
            testWaiting(item);
        }
    }
}

void Engine::cancel(const Statement& statement, Frame& frame) {
    if (rules.event(statement.index).broken) return;
    std::vector<std::pair<Index, Value>> roles;
    roles.reserve(statement.arguments.size());
    for (const auto& argument : statement.arguments)
        roles.emplace_back(argument.index, eval(argument.value, frame.data()));
    const auto matches = [&](const Node& node, const Frame& held, Index /*slots*/) {
        return node.event == statement.index &&
               std::ranges::all_of(roles, [&](const auto& role) { return held[role.first] == role.second; });
    };
    dropWaiting(roles.empty() ? 0 : indexOf(roles.front().second), matches);
    const auto front = queue_.begin() + static_cast<std::ptrdiff_t>(queueFront_);
    spend((queue_.end() - front) / 4);
    const auto isCancelled = [&](const Queued& item) { return item.event && matches(item.event->node, item.given, 0); };
    queue_.erase(std::remove_if(front, queue_.end(), isCancelled), queue_.end());
}

void Engine::spawn(const Statement& statement, Frame& frame) {
    const Kind& kind = schema.kinds[statement.index];
    spend(limits::workToAllocate + (kind.fields.size() / 4) + std::ssize(rules.reactionsOf(statement.index)));
    if (state.livingCount >= limits::entities)
        throw Runaway("There are more entities than the limit of 1,000,000, so the playthrough ends.");
    Frame values(sizeOf(statement.arguments));
    for (Index i = 0; i < statement.arguments.size(); ++i) values[i] = eval(statement.arguments[i].value, frame.data());
    const Index entity = state.addEntity(rules, statement.index, kind.id + '#' + numberText(++state.spawns));
    for (Index i = 0; i < statement.arguments.size(); ++i) {
        const Index field = statement.arguments[i].index;
        state.values[state.cellOf({entity, field})] = kind.fields[field].fit(values[i]);
    }
    if (statement.slot != noIndex) frame[statement.slot] = entity;
    if (recording_) entry_.spawned.push_back(entity);
}

void Engine::remove(Index entity) {
    if (entity == 0) fault("There is nothing to remove: it is none.");
    if (!state.isAlive(entity)) return;
    state.entities[entity].status = Entity::Status::Leaving;
    state.departed[state.entities[entity].kind].push_back(entity);
    --state.livingCount;
    leaving_.push_back(entity);
    if (recording_) entry_.removed.push_back(entity);
}

bool Engine::lostARole(const Node& node, const Frame& frame, Index slots) const {
    for (Index slot = 0; slot < slots; ++slot)
        if (node.locals[slot].sort == Local::Sort::Role && frame[slot] > 0 && !state.isAlive(indexOf(frame[slot])))
            return true;
    return false;
}

// An undelayed `fire` that has lost a role is dropped when its moment comes.
void Engine::finishRemovals() {
    for (const Index number : leaving_) {
        Entity& entity = state.entities[number];
        entity.status = Entity::Status::Gone;
        state.watches.cellChanged(entity.presenceCell());
        state.watches.topicChanged(schema.kinds[entity.kind].firstTopic);
        state.timers.erase(state.timers.lower_bound({{number, 0}, 0}), state.timers.lower_bound({{number + 1, 0}, 0}));
        if (entity.tickets.empty()) continue;
        dropWaiting(number,
                    [&](const Node& node, const Frame& frame, Index slots) { return lostARole(node, frame, slots); });
        entity.tickets = std::vector<Ticket>();
    }
    leaving_.clear();
}

} // namespace befall
