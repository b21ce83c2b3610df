#pragma once

#include "model/forecast/lanes.h"

#include <deque>
#include <vector>

namespace befall {

/// Serves runs that each have things to do in an order of their own. A run queues for the thing that it does next, and
/// the queues take turns, so that each is served for as many runs at once as can be.
class Queues {
public:
    /// Things are numbered below `count`.
    explicit Queues(std::size_t count) : queues_(count) {}

    /// `next` gives a run's next thing, or noIndex; it is asked again once `serve` has done that thing.
    template <class Next, class Serve> void work(Lanes lanes, Next next, Serve serve) {
        while (true) {
            for (const Lane lane : lanes)
                if (const Index thing = next(lane); thing != noIndex) join(thing, lane);
            if (due_.empty()) return;
            const Index thing = due_.front();
            due_.pop_front();
            lanes = *queues_[thing];
            queues_[thing]->clear();
            serve(thing, lanes);
        }
    }

private:
    void join(Index thing, Lane lane) {
        std::unique_ptr<Lanes>& queue = queues_[thing];
        if (!queue) queue = std::make_unique<Lanes>();
        if (queue->empty()) due_.push_back(thing);
        queue->add(lane);
    }

    std::vector<std::unique_ptr<Lanes>> queues_;
    std::deque<Index> due_;
};

} // namespace befall
