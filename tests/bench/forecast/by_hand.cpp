#include "tests/bench/forecast/city.h"

namespace befall::bench {
namespace {

enum Season : std::uint8_t { Winter, Spring, Summer, Autumn };

void economy(City& c, int season) {
    if (season == Autumn && !c.v[Besieged]) {
        hit<"harvest">();
        c.set(Food, c.v[Food] * 0.7);
        c.add(Food, (30 * c.v[Fields]) + (20 * c.v[Mill]) + (((3 * c.v[Citizens]) + 1) / 2));
    }
    hit<"daily_work">();
    c.add(Food, -((c.v[Citizens] + c.v[Cossacks] + 1) / 2));
    c.add(Wood, 4 + ((c.v[Citizens] + 6) / 12));
    c.add(Stone, 2 + ((c.v[Citizens] + 20) / 40));
    c.add(season == Winter ? Fur : Fish, season == Winter ? 5 : 3);
    if (c.v[Food] == 0) {
        hit<"hunger">();
        c.set(Citizens, c.v[Citizens] * 0.9);
        c.add(Glory, -2);
    }
    if (season == Spring && c.v[Food] > 20) {
        hit<"growth">();
        c.add(Citizens, 1 + ((c.v[Citizens] + 12) / 25));
    }
    if (season == Winter) {
        hit<"taxes">();
        c.add(Money, 10 + ((c.v[Citizens] + 2) / 5) + (5 * c.v[Mill]));
        hit<"building">();
        c.offers.add(answers::building);
    }
}

void winter(City& c) {
    if (c.luck(25)) {
        hit<"hard_frost">();
        if (c.v[Wood] >= 25) {
            hit<"hard_frost.warm">();
            c.add(Wood, -15);
        } else {
            hit<"hard_frost.cold">();
            c.v[Wood] = 0;
            c.add(Citizens, -2);
        }
    }
    if (c.turn - c.shared <= 8 && c.ready.gift <= c.turn && c.luck(70)) {
        hit<"neighbours_gift">();
        c.ready.gift = c.turn + 8;
        c.add(Food, 35);
        c.add(Horses, 4);
    }
    if (c.v[Besieged]) {
        hit<"siege_lifted">();
        c.v[Besieged] = 0;
        c.add(Glory, 6);
        c.add(Wood, 15);
    }
}

void spring(City& c) {
    if (c.luck(50)) {
        hit<"locusts">();
        if (c.luck(40)) {
            hit<"locusts.land">();
            c.add(Food, -50);
            c.add(Horses, -10);
        } else {
            hit<"locusts.pass">();
        }
    }
    if (!c.v[Besieged] && c.luck(30)) {
        hit<"sturgeon">();
        c.add(Fish, 15);
        c.add(Food, 10);
    }
    if (c.v[Citizens] >= 18 && 3 * c.v[Cossacks] < c.v[Citizens] && c.luck(60)) {
        hit<"volunteers">();
        c.add(Citizens, -3);
        c.add(Cossacks, 3);
    }
}

void summer(City& c) {
    if (!c.v[Besieged] && c.ready.iron <= c.turn && c.luck(35)) {
        hit<"bog_iron">();
        c.ready.iron = c.turn + 8;
        c.add(Ore, 12);
    }
    if (c.luck(20)) {
        hit<"steppe_fire">();
        const int mill = 20 * c.has(Mill, 1);
        const int church = 10 * c.has(Church, 1);
        const int field = 25 * c.has(Fields, 2);
        const int n = c.pick(mill, church, field, 100 - mill - church - field);
        if (n == 1) {
            hit<"steppe_fire.mill">();
            c.add(Mill, -1);
        } else if (n == 2) {
            hit<"steppe_fire.church">();
            c.add(Church, -1);
            c.add(Faith, -5);
        } else if (n == 3) {
            hit<"steppe_fire.field">();
            c.add(Fields, -1);
        } else {
            hit<"steppe_fire.stopped">();
            c.add(Wood, -5);
        }
    }
    if (c.turn - c.blows <= 8 && !c.v[Besieged] && c.ready.revenge <= c.turn && c.luck(35)) {
        hit<"traders_revenge">();
        c.ready.revenge = c.turn + 12;
        if (c.luck(c.odds())) {
            hit<"traders_revenge.caught">();
            c.add(Glory, 4);
            c.add(Horses, 3);
        } else {
            hit<"traders_revenge.burned">();
            c.add(Food, -25);
            c.add(Horses, -3);
        }
    }
}

void autumn(City& c) {
    if (c.v[Powder] < 12 && c.luck(40)) {
        hit<"saltpetre">();
        c.add(Powder, 6);
    }
    if (c.v[Glory] > 20 && c.v[Church] > 0) {
        hit<"settlers">();
        c.add(Citizens, 3 + c.below(5));
    }
    if (c.v[Food] > 60 && !c.v[Besieged] && c.ready.wedding <= c.turn && c.luck(25)) {
        hit<"wedding">();
        c.ready.wedding = c.turn + 8;
        c.add(Food, -10);
        c.add(Citizens, 3);
        c.add(Faith, 2);
    }
}

void wildHorses(City& c) {
    hit<"wild_horses">();
    if (c.luck(75)) {
        hit<"wild_horses.caught">();
        c.add(Horses, 6);
    } else if (c.v[Horses] > 0) {
        hit<"wild_horses.eloped">();
        c.add(Horses, -1);
    } else {
        hit<"wild_horses.gone">();
    }
}

template <PathName Path, City::Action Answer, int City::Ready::* Ready = nullptr, int Cooldown = 0> void call(City& c) {
    hit<Path>();
    if constexpr (Cooldown > 0) c.ready.*Ready = c.turn + Cooldown;
    c.offers.add(Answer);
}

City::Actions callersOf(City& c, int season) {
    using Ready = City::Ready;
    const bool isFree = !c.v[Besieged];
    City::Actions queue;
    const auto maybe = [&](bool holds, int chance, City::Action caller) {
        if (holds && c.luck(chance)) queue.add(caller);
    };
    if (season == Winter) {
        maybe(c.v[Horses] >= 3, 40, call<"wolves", answers::wolves>);
        maybe(!c.v[Casting] && c.ready.kobzar <= c.turn, 35, call<"kobzar", answers::kobzar, &Ready::kobzar, 8>);
    } else if (season == Spring) {
        maybe(c.v[Church] > 0 && c.v[Faith] >= 15 && !c.v[Bell] && !c.v[Casting], 60,
              call<"bell_founder", answers::bellFounder>);
        maybe(isFree && c.ready.runaways <= c.turn, 35, call<"runaways", answers::runaways, &Ready::runaways, 8>);
        maybe(isFree, 35, call<"horse_fair", answers::horseFair>);
        maybe(isFree, 40, call<"salt_road", answers::saltRoad>);
    } else if (season == Summer) {
        maybe(isFree && c.ready.wells <= c.turn, 30, call<"dry_wells", answers::dryWells, &Ready::wells, 12>);
        maybe(isFree, 35, call<"gunsmith", answers::gunsmith>);
        maybe(isFree && c.v[Cossacks] >= 6 && c.ready.campaign <= c.turn, 55,
              call<"campaign", answers::campaign, &Ready::campaign, 8>);
    } else {
        maybe(isFree && c.v[Citizens] > 25 && c.ready.starosta <= c.turn, 40,
              call<"starosta", answers::starosta, &Ready::starosta, 8>);
        maybe(c.v[Money] > 40 && c.ready.prisoners <= c.turn, 100,
              call<"buy_prisoners", answers::buyPrisoners, &Ready::prisoners, 12>);
        maybe(isFree && c.v[Fur] + c.v[Fish] >= 10, 60, call<"merchant", answers::merchant>);
    }
    return queue;
}

void visitors(City& c, int season) {
    const std::size_t full = c.offers.count + 3;
    if (season != Winter && c.v[Besieged])
        call<"siege", answers::siege>(c);
    else if (season != Winter && c.v[Money] > 120 && c.v[Citizens] > 50 && c.ready.raiders <= c.turn && c.luck(25))
        call<"raiders", answers::raiders, &City::Ready::raiders, 8>(c);
    for (City::Actions queue = callersOf(c, season); queue.count > 0 && c.offers.count < full;) {
        City::Action& picked = queue.list[static_cast<std::size_t>(c.below(static_cast<int>(queue.count)))];
        picked(c);
        picked = queue.list[--queue.count];
    }
}

void runAll(City& c, City::Actions& actions) {
    for (std::size_t i = 0; i < actions.count; ++i) actions.list[i](c);
    actions.count = 0;
}

void playTurn(City& c) {
    const int season = c.turn % 4;
    runAll(c, c.later[static_cast<std::size_t>(season)]);
    economy(c, season);
    std::array{winter, spring, summer, autumn}[static_cast<std::size_t>(season)](c);
    if (c.luck(10)) wildHorses(c);
    visitors(c, season);
    runAll(c, c.offers);
}

} // namespace

std::vector<double> playByHand(int runs, int turns) {
    constexpr std::size_t bins = 512;
    constexpr std::array<int, StockCount> shifts = {2, 4, 3, 4, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1};
    std::vector<std::int64_t> sums(static_cast<std::size_t>(turns + 1) * StockCount);
    static std::vector<std::uint32_t> histograms; // it outlives the call, or the compiler could leave it out
    histograms.assign(sums.size() * bins, 0);
    for (int run = 0; run < runs; ++run) {
        City c;
        c.dice = mix(1, static_cast<Hash>(run));
        c.lastTurn = turns;
        for (std::size_t cell = 0; c.turn <= turns; ++c.turn) {
            if (c.turn > 0) playTurn(c);
            for (std::size_t i = 0; i < StockCount; ++i, ++cell) {
                sums[cell] += c.v[i];
                ++histograms[(cell * bins) + std::min(bins - 1, static_cast<std::size_t>(c.v[i] >> shifts[i]))];
            }
        }
    }
    std::vector<double> means;
    means.reserve(StockCount);
    for (auto sum = sums.end() - StockCount; sum != sums.end(); ++sum)
        means.push_back(static_cast<double>(*sum) / runs);
    return means;
}

} // namespace befall::bench
