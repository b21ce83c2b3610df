#include "runtime/base/names.h"
#include "runtime/world/engine.h"

namespace befall {

void Engine::begin() {
    forgetWork();
    origin = nullptr;
    firings.begin();
    pools.latest = noIndex;
}

void Engine::setUp(const Scenario& scenario) {
    Frame frame(scenario.frameSize);
    randomKey = hashOf("setup");
    firings.depth = 0; // what the setup fires has depth 1
    if (scenario.setupProgram) run(*scenario.setupProgram, frame, effects);
    effects.finishRemovals();
    if (effects.endsPlay) endPlaythrough();
    settle();
}

void Engine::endPlaythrough() {
    state.ended = true;
    while (!state.offers.empty()) offers.close(state.offers.begin());
    state.waiting.clear();
    state.timers.clear();
    state.timedChanges.clear();
    state.watches.due.clear();
    firings.dropIf([](const FiringQueue::Item& /*item*/) { return true; });
    effects.finishRemovals();
}

Origin Engine::whereabouts() const {
    if (origin && !origin->path.empty()) return *origin;
    if (firings.firing != noIndex) return {schema.events[firings.firing].id, ""};
    return {pools.latest == noIndex ? "" : schema.pools[pools.latest].id, ""};
}

void Engine::wait(double turns, Waiting item) {
    const Serial serial = state.nextSerial++;
    state.addWaiting({state.turn() + turns, serial}, std::move(item));
    countWaiting();
}

void Engine::countWaiting() {
    spend(limits::workToAllocate / 4);
    if (state.offers.size() + state.waiting.size() + state.timers.size() + state.timedChanges.size() + firings.size() >
        limits::waiting)
        throw Runaway(Notice("More things are waiting than the limit of 1,000,000, so the playthrough ends."));
}

bool Engine::descend(int depth, Index cause, Index event) {
    const auto cycle = firings.descend(depth, cause, event);
    if (!cycle) return true;
    constexpr std::size_t mostNamed = 12;
    std::vector<std::string> ids;
    for (const Index one : std::span(*cycle).first(std::min(mostNamed, cycle->size())))
        ids.push_back(schema.events[one].id);
    output.addFault(
        {state.turn(), ids.empty() ? "" : ids.front(), "",
         Notice("Events start one another more than the limit of 1,000 deep, so this cycle was dropped: %1.",
                join(ids, " → "))});
    return false;
}

Gate Engine::runFire(const Event& event, const Frame& given) {
    Gate gate = gateOfBroken(event);
    if (event.broken)
        reporter.note(event, {gate});
    else
        gate = event.node.givenCount == 0 ? tryEventFor(event, 0) : tryEvent(event, given.data());
    if (gate != Gate::None && output.logging && !onEntry)
        output.stoppedFires.push_back({todayIn(state), &event.node, gate, output.log.size()});
    return gate;
}

[[gnu::noinline]] void Engine::runDraw(const Statement& draw, const Frame& given) {
    std::vector<Binding> bindings;
    bindings.reserve(draw.arguments.size());
    for (const auto& argument : draw.arguments)
        bindings.push_back({argument.name, argument.value.type, given[1 + argument.index]});
    pools.run({draw.index, bindings}, indexOf(given[0]), false);
}

void Engine::askGameAgain() {
    state.watches.topicChanged(schema.externalsTopic());
    settle();
}

void Engine::settleFully() {
    const Scoped apart(poolRun, nullptr);
    while (!state.ended) {
        if (firings.empty()) {
            if (!reactions.tryNext()) return;
            continue;
        }
        const FiringQueue::Item item = firings.pop();
        if (item.event && state.lostARole(item.event->node, item.given, sizeOf(item.event->node.cast))) continue;
        if (!descend(item.depth, item.cause, item.event ? item.event->node.event : noIndex)) continue;
        if (item.event)
            runFire(*item.event, item.given);
        else
            runDraw(*item.draw, item.given);
    }
}

void Engine::advanceDate() {
    const auto advance = [&](Index slot, Value value) {
        if (state.values[slot] != value) state.watches.cellChanged(slot);
        state.values[slot] = value;
    };
    advance(turnSlot, std::min(state.turn() + 1, limits::number));
    if (!schema.seasons || state.turn() == 1) return;
    const bool wraps = state.values[seasonSlot] + 1 >= schema.enums[*schema.seasons].values.size();
    advance(seasonSlot, wraps ? 0 : state.values[seasonSlot] + 1);
    if (wraps) advance(yearSlot, std::min(state.values[yearSlot] + 1, limits::number));
}

void Engine::runWaiting(std::map<Ticket, Waiting>::iterator due) {
    const Waiting item = std::move(state.waiting.extract(due).mapped());
    atTop();
    if (item.what == Waiting::What::Fire)
        runFire(rules.event(item.node->event), item.frame);
    else
        pickOutcome(*item.node, item.frame);
    settle();
}

void Engine::hasten(Serial since) {
    std::vector<Ticket> tickets;
    for (const auto& [ticket, item] : state.waiting)
        if (ticket.second >= since) tickets.push_back(ticket);
    for (const Ticket& ticket : tickets)
        if (const auto due = state.waiting.find(ticket); due != state.waiting.end()) runWaiting(due);
}

void Engine::step() {
    offers.expire();
    if (state.ended) return;
    advanceDate();
    if (!state.timers.empty()) effects.endTimers();
    if (!state.timedChanges.empty()) effects.endTimedChanges();
    settle();
    while (!state.waiting.empty() && state.waiting.begin()->first.first <= state.turn())
        runWaiting(state.waiting.begin());
    Index position = 0;
    for (const Pool& pool : schema.pools) {
        if (!pool.manual && !state.ended) pools.run({position}, 0, true);
        ++position;
    }
    if (schema.hasExternals) askGameAgain();
}

} // namespace befall
