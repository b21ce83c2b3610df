#include "runtime/base/names.h"
#include "runtime/world/engine.h"

namespace befall {

void Engine::begin() {
    forgetWork();
    origin = nullptr;
    depth_ = 1;
    firing_ = pool_ = noIndex;
    if (!causes_.empty()) causes_.clear();
}

void Engine::setUp(const Scenario& scenario) {
    Frame frame(scenario.frameSize);
    randomKey = hashOf("setup");
    depth_ = 0; // what the setup fires has depth 1
    run(scenario.setup, frame);
    finishRemovals();
    if (ending_) endPlaythrough();
    settle();
}

void Engine::endPlaythrough() {
    state.ended = true;
    while (!state.offers.empty()) closeOffer(state.offers.begin());
    state.waiting.clear();
    state.timers.clear();
    state.watches.due.clear();
    queue_.clear();
    queueFront_ = 0;
    finishRemovals();
}

Origin Engine::whereabouts() const {
    if (origin && !origin->path.empty()) return *origin;
    if (firing_ != noIndex) return {schema.events[firing_].id, ""};
    return {pool_ == noIndex ? "" : schema.pools[pool_].id, ""};
}

void Engine::countWaiting() {
    spend(limits::workToAllocate / 4);
    if (state.offers.size() + state.waiting.size() + state.timers.size() + queue_.size() - queueFront_ >
        limits::waiting)
        throw Runaway("More things are waiting than the limit of 1,000,000, so the playthrough ends.");
}

bool Engine::descend(int depth, Index cause, Index event) {
    depth_ = depth;
    if (depth <= limits::firingDepth / 2) return true;
    if (event != noIndex) causes_[event] = cause;
    if (depth <= limits::firingDepth) return true;

    std::vector<Index> trail;
    Index at = event == noIndex ? cause : event;
    for (; at != noIndex && std::ranges::find(trail, at) == trail.end();
         at = causes_.try_emplace(at, noIndex).first->second)
        trail.push_back(at);
    if (at != noIndex) {
        trail.erase(trail.begin(), std::ranges::find(trail, at));
        std::ranges::rotate(trail, std::ranges::min_element(trail)); // one cycle, one spelling
        trail.push_back(trail.front());
    }
    constexpr std::size_t mostNamed = 12;
    std::vector<std::string> ids;
    for (auto one = trail.rbegin(); one != trail.rend() && ids.size() < mostNamed; ++one)
        ids.push_back(schema.events[*one].id);
    output_.addFault({state.turn(), ids.empty() ? "" : ids.front(), "",
                      "Events start one another more than the limit of 1,000 deep, so this cycle was dropped: " +
                          join(ids, " → ") + "."});
    return false;
}

Gate Engine::runFire(const Event& event, const Frame& given) {
    const Gate gate = event.broken ? noteLook(event, Gate::Broken) : tryEvent(event, given.data());
    if (gate != Gate::None && output_.logging && !onEntry)
        output_.stoppedFires.push_back({today(), &event.node, gate, output_.log.size()});
    return gate;
}

void Engine::settleFully() {
    while (!state.ended) {
        if (queueFront_ < queue_.size()) {
            const Queued item = std::move(queue_[queueFront_++]);
            if (queueFront_ * 2 >= queue_.size())
                queue_.erase(queue_.begin(),
                             queue_.begin() + static_cast<std::ptrdiff_t>(std::exchange(queueFront_, 0)));
            if (item.event && lostARole(item.event->node, item.given, sizeOf(item.event->node.cast))) continue;
            if (!descend(item.depth, item.cause, item.event ? item.event->node.event : noIndex)) continue;
            if (item.event)
                runFire(*item.event, item.given);
            else
                runPool(item.pool, indexOf(item.given[0]), false);
            continue;
        }
        lookAtReactions();
        if (!tryReaction()) return;
    }
}

void Engine::advanceDate() {
    const auto advance = [&](Index slot, Value value) {
        if (std::exchange(state.values[slot], value) != value) state.watches.cellChanged(slot);
    };
    advance(turnSlot, std::min(state.turn() + 1, limits::number));
    if (!schema.seasons || state.turn() == 1) return;
    const bool wraps = state.values[seasonSlot] + 1 >= schema.enums[*schema.seasons].values.size();
    advance(seasonSlot, wraps ? 0 : state.values[seasonSlot] + 1);
    if (wraps) advance(yearSlot, std::min(state.values[yearSlot] + 1, limits::number));
}

void Engine::endTimers() {
    std::erase_if(state.timers, [&](const auto& timer) {
        if (timer.second > state.turn()) return false;
        const auto [place, member] = timer.first;
        Value rest = 0;
        if (state.variableAt(schema, place).type.is(Type::Base::Set)) {
            std::string leaver;
            sets::add(leaver, member);
            rest = state.strings.intern(sets::without(state.strings.at(state.at(place)), leaver));
        }
        write(place, rest);
        return true;
    });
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
    expireOffers();
    if (state.ended) return;
    advanceDate();
    if (!state.timers.empty()) endTimers();
    settle();
    while (!state.waiting.empty() && state.waiting.begin()->first.first <= state.turn())
        runWaiting(state.waiting.begin());
    Index position = 0;
    for (const Pool& pool : schema.pools) {
        if (!pool.manual && !state.ended) runPool(position, 0, true);
        ++position;
    }
}

} // namespace befall
