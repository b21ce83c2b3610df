#include "runtime/world/firing_queue.h"

namespace befall {

std::optional<std::vector<Index>> FiringQueue::descend(int newDepth, Index cause, Index event) {
    depth = newDepth;
    if (depth <= limits::firingDepth / 2) return std::nullopt;
    if (event != noIndex) causes_[event] = cause;
    if (depth <= limits::firingDepth) return std::nullopt;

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
    std::ranges::reverse(trail);
    return trail;
}

} // namespace befall
