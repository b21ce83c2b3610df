#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace befall {

/// Calls `work` for each number below `count`, on all cores if there are enough to be worth it.
inline void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    constexpr std::size_t fewestPerThread = 100;
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count / fewestPerThread);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t mine = next++; mine < count; mine = next++) work(mine);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers) helper.get();
}

} // namespace befall
