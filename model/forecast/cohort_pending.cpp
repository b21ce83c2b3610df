#include "model/forecast/cohort.h"

namespace befall {

Index Cohort::roomForLocals() {
    if (freeLocals_.empty()) {
        savedLocals_.emplace_back();
        return sizeOf(savedLocals_) - 1;
    }
    const Index room = freeLocals_.back();
    freeLocals_.pop_back();
    return room;
}

Cohort::Pending Cohort::pending(const Node& node, Lane lane, double turn) {
    Pending item{node.place * 2, noIndex, static_cast<float>(turn)};
    if (node.locals.empty()) return item;
    item.locals = roomForLocals();
    for (std::size_t i = 0; i < node.locals.size(); ++i) savedLocals_[item.locals][i] = locals_[i][lane];
    return item;
}

void Cohort::loadLocals(const Node& node, const Lists& lists, const Lanes& lanes) {
    for (std::size_t i = 0; i < node.locals.size(); ++i)
        for (const Lane lane : lanes) locals_[i][lane] = savedLocals_[lists[lane][cursor_[lane] - 1].locals][i];
}

void Cohort::release(Pending& item) {
    if (item.locals != noIndex) freeLocals_.push_back(item.locals);
    item.thing = noIndex;
}

void Cohort::wait(Lane lane, const Pending& item) {
    constexpr std::size_t mostWaiting = 1000;
    std::vector<Pending>& list = waiting_[lane];
    if (list.size() > mostWaiting) throw Unfit();
    list.push_back(item);
    for (std::size_t at = list.size() - 1; at > 0 && list[at - 1].turn > item.turn; --at)
        std::swap(list[at - 1], list[at]);
}

void Cohort::fire(const Statement& statement, const Column* operands, const Lanes& lanes) {
    const Event& event = rules_.event(statement.index);
    if (event.broken) {
        countStops(event.node, gateOfBroken(event), lanes);
        return;
    }
    if (!event.node.cast.empty() || event.node.givenCount > mostLocals) throw Unfit();
    const auto& params = schema_.events[statement.index].params;
    for (const Lane lane : lanes) {
        const Value delay = statement.duration ? rounded(operands[DurationOperand][lane]) : 0;
        const Pending item{(event.node.place * 2) + 1, params.empty() ? noIndex : roomForLocals(),
                           static_cast<float>(turn_ + delay)};
        for (Index slot = 0; slot < params.size(); ++slot) savedLocals_[item.locals][slot] = params[slot].start;
        for (std::size_t i = 0; i < statement.arguments.size(); ++i) {
            const Index slot = statement.arguments[i].index;
            savedLocals_[item.locals][slot] = params[slot].fit(operands[FirstArgument + i][lane]);
        }
        if (delay > 0) {
            wait(lane, item);
        } else {
            queue_[lane].push_back(item);
            ++queued_;
        }
    }
}

template <class ItemOf> void Cohort::runFire(const Node& node, const Lanes& lanes, ItemOf itemOf) {
    for (Index slot = 0; slot < node.givenCount; ++slot)
        for (const Lane lane : lanes) locals_[slot][lane] = savedLocals_[itemOf(lane).locals][slot];
    tryEvent(rules_.event(node.event), lanes, true);
}

void Cohort::settle(const Lanes& lanes) {
    if (queued_ == 0) return;
    Across<Index> done;
    for (const Lane lane : lanes) done[lane] = 0;
    const auto next = [&](Lane lane) {
        if (done[lane] > limits::firingDepth / (hasJumped_ ? 2 * (mostJumps + 1) : 2)) throw Unfit();
        if (done[lane] < queue_[lane].size() && !endings_[lane]) return queue_[lane][done[lane]++].thing;
        queued_ -= queue_[lane].size();
        for (Pending& item : queue_[lane]) release(item);
        queue_[lane].clear();
        return noIndex;
    };
    firings_.work(lanes, next, [&](Index thing, const Lanes& own) {
        runFire(nodeOf(thing), own, [&](Lane lane) { return queue_[lane][done[lane] - 1]; });
    });
}

void Cohort::runWaiting() {
    cursor_.fill(0);
    const auto next = [&](Lane lane) {
        std::vector<Pending>& list = waiting_[lane];
        Index& cursor = cursor_[lane];
        if (cursor > 0) release(list[cursor - 1]);
        if (cursor < list.size() && list[cursor].turn <= static_cast<float>(turn_) && !endings_[lane])
            return list[cursor++].thing;
        list.erase(list.begin(), list.begin() + cursor);
        return noIndex;
    };
    steps_.work(living_, next, [&](Index thing, const Lanes& lanes) {
        const Node& node = nodeOf(thing);
        if (thing % 2 == 1) {
            runFire(node, lanes, [&](Lane lane) { return waiting_[lane][cursor_[lane] - 1]; });
        } else {
            loadLocals(node, waiting_, lanes);
            pickOutcome(node, lanes);
        }
        settle(lanes);
    });
}

} // namespace befall
