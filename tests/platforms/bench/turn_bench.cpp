// turn_bench PACK: prints the microseconds of a turn, as runtime/js/test/turn_bench.js does.
#include <algorithm>
#include <befall.hpp>
#include <chrono>
#include <fstream>
#include <iostream>

int main(int count, char** arguments) {
    std::ifstream file(arguments[count - 1], std::ios::binary);
    const befall::Pack pack = *befall::Pack::load(std::string(std::istreambuf_iterator<char>(file), {}));
    double best = 1e9;
    for (int round = 0; round < 7; ++round) {
        const auto begun = std::chrono::steady_clock::now();
        int turns = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            befall::World world = *pack.start(seed);
            for (int turn = 0; turn < 100 && !world.hasEnded(); ++turn, ++turns) {
                if (!world.step()) return 1;
                (void)world.autoAnswer();
            }
        }
        best = std::min(
            best, std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - begun).count() / turns);
    }
    std::cout << best << '\n';
}
