#include "runtime/rules/pack.h"
#include "runtime/world/player.h"
#include "tests/bench/games.h"

#include <ctime>
#include <iomanip>
#include <iostream>

// Times a turn of a court with 10,000 characters against one with 1,000. See docs/performance.md.
namespace befall {
namespace {

constexpr double worstRatio = 12;

World courtOf(int characters) {
    const LoadedPack loaded = loadPack(bench::largeCourt(characters).dump());
    if (!loaded.rules) throw std::runtime_error(loaded.error.message.english());
    return {loaded.rules, Start{.logging = false}};
}

/// Of processor time, so that other programs disturb it less.
double millisecondsOfStep(World& world) {
    const std::clock_t start = std::clock();
    if (!world.step() || !world.journal().faults.empty()) throw std::runtime_error("The court did not play.");
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double happeningsIn(const World& world) {
    double count = 0;
    for (Index place = 0; place < world.schema().paths.size(); ++place) count += world.state().marks[place].count;
    return count;
}

int compareCourts() {
    constexpr int turns = 101;
    constexpr std::array sizes = {1'000, 10'000};
    std::array worlds = {courtOf(sizes[0]), courtOf(sizes[1])};
    std::array<std::vector<double>, 2> times;
    // The two take turns, so that a busy machine slows both alike.
    for (int turn = 0; turn < turns; ++turn)
        for (std::size_t i = 0; i < worlds.size(); ++i) times.at(i).push_back(millisecondsOfStep(worlds.at(i)));
    std::cout << std::fixed << std::setprecision(2);
    for (std::size_t i = 0; i < worlds.size(); ++i) {
        std::ranges::sort(times.at(i));
        std::cout << std::setw(6) << sizes.at(i) << " characters: " << times.at(i)[turns / 2] << " ms a turn (median), "
                  << std::lround(happeningsIn(worlds.at(i)) / turns) << " nodes happen in a turn\n";
    }
    const double ratio = times[1][turns / 2] / times[0][turns / 2];
    std::cout << "Ratio: " << ratio << " (at most " << worstRatio << ")\n";
    return ratio <= worstRatio ? 0 : 1;
}

} // namespace
} // namespace befall

int main() {
    try {
        return befall::compareCourts();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
