#include "model/forecast/cohort.h"

namespace befall {

Cohort::Pending Cohort::pending(const Node& node, Lane lane, double turn) {
    Pending item{node.place * 2, noIndex, static_cast<float>(turn)};
    if (node.locals.empty()) return item;
    if (freeLocals_.empty()) {
        freeLocals_.push_back(sizeOf(savedLocals_));
        savedLocals_.emplace_back();
    }
    item.locals = freeLocals_.back();
    freeLocals_.pop_back();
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

void Cohort::fire(const Statement& statement, const Column& turns, const Lanes& lanes) {
    const Event& event = rules_.event(statement.index);
    if (event.broken) {
        countStops(event.node, gateOfBroken(event), lanes);
        return;
    }
    for (const Lane lane : lanes) {
        const Value delay = statement.duration ? rounded(turns[lane]) : 0;
        const Pending item{(event.node.place * 2) + 1, noIndex, static_cast<float>(turn_ + delay)};
        if (delay > 0) {
            wait(lane, item);
        } else {
            queue_[lane].push_back(item);
            ++queued_;
        }
    }
}

void Cohort::settle(const Lanes& lanes) {
    if (queued_ == 0) return;
    Across<Index> done;
    for (const Lane lane : lanes) done[lane] = 0;
    const auto next = [&](Lane lane) {
        if (done[lane] > limits::firingDepth / (hasJumped_ ? 2 * (mostJumps + 1) : 2)) throw Unfit();
        if (done[lane] < queue_[lane].size() && !endings_[lane]) return queue_[lane][done[lane]++].thing;
        queued_ -= queue_[lane].size();
        queue_[lane].clear();
        return noIndex;
    };
    firings_.work(lanes, next,
                  [&](Index thing, const Lanes& own) { tryEvent(rules_.event(nodeOf(thing).event), own); });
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
            tryEvent(rules_.event(node.event), lanes);
        } else {
            loadLocals(node, waiting_, lanes);
            pickOutcome(node, lanes);
        }
        settle(lanes);
    });
}

} // namespace befall
