#include "model/answers/crew.h"

#include <future>
#include <vector>

namespace befall {

void Crew::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t own = next++; own < count && !cancelled; own = next++) work(own);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < std::min<std::size_t>(jobs, count); ++helper)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers) helper.get();
}

} // namespace befall
