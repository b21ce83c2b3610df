#pragma once

#include "runtime/base/hash.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace befall::bench {

// The state and the helpers of the rules that by_hand.cpp spells out.

enum Stock : std::uint8_t {
    Food,
    Wood,
    Stone,
    Money,
    Horses,
    Powder,
    Firearms,
    Ore,
    Fur,
    Fish,
    Citizens,
    Cossacks,
    Glory,
    Faith,
    Defence,
    Fields,
    Church,
    Walls,
    Mill,
    Smithy,
    Starosta,
    Besieged,
    Casting,
    Bell,
    StockCount
};

template <std::size_t Size> struct PathName {
    std::array<char, Size> letters{};
    consteval PathName(const char (&path)[Size]) { std::copy_n(path, Size, letters.begin()); } // NOLINT(*-c-arrays)
};

inline std::map<std::string, const std::uint64_t*>& counters() {
    static std::map<std::string, const std::uint64_t*> all;
    return all;
}

template <PathName Path> struct Counter {
    static inline std::uint64_t count = 0;
    static inline const bool isListed = counters().emplace(Path.letters.data(), &count).second;
};

template <PathName Path> void hit() {
    (void)Counter<Path>::isListed;
    ++Counter<Path>::count;
}

struct City {
    using Action = void (*)(City&);
    struct Actions {
        std::array<Action, 8> list{};
        std::size_t count = 0;
        void add(Action action) { list[count++] = action; }
    };
    /// Of those that have a cooldown, the turn at which it ends.
    struct Ready {
        int gift = 0, iron = 0, revenge = 0, wedding = 0, wells = 0, kobzar = 0, runaways = 0, starosta = 0,
            prisoners = 0, campaign = 0, raiders = 0;
    };

    std::array<int, StockCount> v = {120, 30, 10, 60, 16, 8, 3, 0, 4, 6, 20, 6, 5, 5, 2, 2, 0, 0, 0, 0, 1, 0, 0, 0};
    Hash dice = 0;
    int turn = 0;
    int lastTurn = 0;
    int shared = -1000;
    int blows = -1000;
    int army = 0;
    int armyOdds = 0;
    Ready ready;
    Actions offers;
    std::array<Actions, 4> later;

    void add(Stock stock, int amount) { v[stock] = std::max(0, v[stock] + amount); }
    void set(Stock stock, double value) { v[stock] = static_cast<int>(value + 0.5); } // NOLINT(*-roundings)
    int below(int end) {
        return static_cast<int>(((mix(dice += 0x9e3779b97f4a7c15ULL, 0) >> 32U) * static_cast<Hash>(end)) >> 32U);
    }
    bool luck(int percent) { return below(100) < percent; }
    int pick(int first, int second, int third = 0, int fourth = 0) {
        const int left = below(first + second + third + fourth);
        return 1 + static_cast<int>(left >= first) + static_cast<int>(left >= first + second) +
               static_cast<int>(left >= first + second + third);
    }
    [[nodiscard]] int has(Stock stock, int least) const { return static_cast<int>(v[stock] >= least); }
    [[nodiscard]] int under(Stock stock, int most) const { return static_cast<int>(v[stock] < most); }
    [[nodiscard]] int odds() const {
        return std::min(90, 20 + v[Cossacks] + std::min(v[Firearms], v[Cossacks]) + v[Defence]);
    }
    void wait(int turns, Action action) { later[static_cast<std::size_t>(turn + turns) % 4].add(action); }
};

/// Each answers one offer, as the random player does.
namespace answers {
void building(City& c);
void wolves(City& c);
void bellFounder(City& c);
void dryWells(City& c);
void kobzar(City& c);
void runaways(City& c);
void starosta(City& c);
void buyPrisoners(City& c);
void gunsmith(City& c);
void horseFair(City& c);
void merchant(City& c);
void saltRoad(City& c);
void campaign(City& c);
void raiders(City& c);
void siege(City& c);
} // namespace answers

/// Plays the rules of frozen_pack.json, written by hand. Gives each variable's mean at the end; see also `counters`.
std::vector<double> playByHand(int runs, int turns);

} // namespace befall::bench
