#pragma once

#include <atomic>
#include <functional>

namespace befall {

/// The threads that a long question is worked out on.
struct Crew {
    unsigned jobs = 1;
    const std::atomic<bool>& cancelled;
    /// Is told the share that is done, on the thread that asked.
    std::function<void(double)> progress = {};

    /// Calls `work` once for each number below `count`, in any order, unless it is cancelled.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;
    void tell(double share) const {
        if (progress) progress(share);
    }
};

} // namespace befall
