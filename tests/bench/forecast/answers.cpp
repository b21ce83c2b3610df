#include "tests/bench/forecast/city.h"

namespace befall::bench::answers {
namespace {

void firstPeal(City& c) {
    hit<"first_peal">();
    c.v[Casting] = 0;
    c.v[Bell] = 1;
    c.add(Faith, 15);
    c.add(Glory, 8);
    c.add(Defence, 4);
}

void bellChoice(City& c) {
    const int n = c.pick(c.has(Money, 20), c.has(Food, 15), 1);
    if (n == 1) {
        hit<"bell_casting.silver">();
        c.add(Money, -20);
        c.add(Faith, 5);
    } else if (n == 2) {
        hit<"bell_casting.pots">();
        c.add(Food, -15);
    } else {
        hit<"bell_casting.thin">();
        if (!c.luck(50)) {
            hit<"bell_casting.thin.cracked">();
            c.v[Casting] = 0;
            c.add(Faith, -3);
            return;
        }
        hit<"bell_casting.thin.whole">();
    }
    c.wait(1, firstPeal);
}

void bellCasting(City& c) {
    if (!c.v[Casting]) return;
    hit<"bell_casting">();
    c.offers.add(bellChoice);
}

void ransomed(City& c) {
    if (c.luck(30)) {
        hit<"buy_prisoners.yes.success">();
        c.add(Money, -40);
        c.add(Citizens, 5);
    } else {
        hit<"buy_prisoners.yes.failure">();
        c.blows = c.turn;
        c.add(Money, 20);
        c.add(Glory, 10);
        c.add(Citizens, 15);
        c.add(Faith, 10);
    }
}

void sold(City& c) {
    if (c.luck(80)) {
        hit<"merchant.yes.success">();
        c.add(Money, 2 * (c.v[Fur] + c.v[Fish]));
    } else {
        hit<"merchant.yes.failure">();
    }
    c.v[Fur] = c.v[Fish] = 0;
}

void saltBack(City& c) {
    const int n = c.pick(6, 2, 2);
    if (n == 1) {
        hit<"salt_road.join.profit">();
        c.add(Money, 55);
    } else if (n == 2) {
        hit<"salt_road.join.tolls">();
        c.add(Money, 20);
    } else {
        hit<"salt_road.join.rain">();
    }
}

void armyBack(City& c) {
    if (c.luck(c.armyOdds)) {
        hit<"campaign.march.loot">();
        c.add(Cossacks, c.army);
        c.add(Money, 80);
        c.add(Horses, 10);
        c.add(Citizens, 4);
        c.add(Glory, 12);
    } else if (c.luck(50)) {
        hit<"campaign.march.empty">();
        c.add(Cossacks, c.army);
        c.add(Horses, 5);
    } else {
        hit<"campaign.march.lost">();
        c.v[Firearms] = 0;
        c.add(Glory, -5);
    }
}

} // namespace

void building(City& c) {
    const int field = 2 * c.under(Fields, 8) * c.has(Wood, 15) * c.has(Money, 10);
    const int church = field + (3 * c.under(Church, 1) * c.has(Wood, 30) * c.has(Stone, 10) * c.has(Money, 20));
    const int walls = church + (c.under(Walls, 4) * c.has(Wood, 25) * c.has(Stone, 20));
    const int mill = walls + (c.under(Mill, 2) * c.has(Wood, 30) * c.has(Money, 25));
    const int smithy = mill + (c.under(Smithy, 1) * c.has(Wood, 15) * c.has(Stone, 15));
    const int left = c.below(smithy + 1);
    if (left < field) {
        hit<"building.field">();
        c.add(Wood, -15);
        c.add(Money, -10);
        c.add(Fields, 1);
    } else if (left < church) {
        hit<"building.church">();
        c.add(Wood, -30);
        c.add(Stone, -10);
        c.add(Money, -20);
        c.add(Church, 1);
        c.add(Faith, 10);
    } else if (left < walls) {
        hit<"building.walls">();
        c.add(Wood, -25);
        c.add(Stone, -20);
        c.add(Walls, 1);
        c.add(Defence, 8);
    } else if (left < mill) {
        hit<"building.mill">();
        c.add(Wood, -30);
        c.add(Money, -25);
        c.add(Mill, 1);
    } else if (left < smithy) {
        hit<"building.smithy">();
        c.add(Wood, -15);
        c.add(Stone, -15);
        c.add(Smithy, 1);
    }
    if (left >= smithy || c.turn < c.lastTurn) hit<"building.done">();
}

void wolves(City& c) {
    const int n = c.pick(c.has(Firearms, 1) * c.has(Powder, 2), c.has(Wood, 8), 1);
    if (n == 1) {
        hit<"wolves.hunt">();
        c.add(Powder, -2);
        if (c.luck(70)) {
            hit<"wolves.hunt.pelts">();
            c.add(Fur, 8);
            c.add(Glory, 1);
        } else {
            hit<"wolves.hunt.fooled">();
            c.add(Horses, -2);
        }
    } else if (n == 2) {
        hit<"wolves.fires">();
        c.add(Wood, -8);
    } else {
        hit<"wolves.dogs">();
        c.add(Horses, -2);
    }
}

void bellFounder(City& c) {
    if (c.pick(2 * c.has(Money, 30) * c.has(Wood, 10), 1) == 1) {
        hit<"bell_founder.order">();
        c.add(Money, -30);
        c.add(Wood, -10);
        c.v[Casting] = 1;
        c.wait(3, bellCasting);
    } else {
        hit<"bell_founder.plank">();
    }
}

void dryWells(City& c) {
    const int n = c.pick(2 * c.has(Food, 15), 1, 1);
    if (n == 1) {
        hit<"dry_wells.share">();
        c.shared = c.turn;
        c.add(Food, -15);
        c.add(Glory, 2);
    } else if (n == 2) {
        hit<"dry_wells.charge">();
        c.add(Horses, 3);
    } else {
        hit<"dry_wells.refuse">();
        c.add(Faith, -3);
    }
}

void kobzar(City& c) {
    const int n = c.pick(c.has(Food, 12), c.has(Money, 8), 1);
    if (n == 1) {
        hit<"kobzar.host">();
        c.add(Food, -12);
        c.add(Glory, 5);
    } else if (n == 2) {
        hit<"kobzar.psalms">();
        c.add(Money, -8);
        c.add(Faith, 6);
    } else {
        hit<"kobzar.no_room">();
        c.add(Glory, -3);
    }
}

void runaways(City& c) {
    const int n = c.pick(2 * c.has(Food, 10), c.has(Money, 25), 1);
    if (n == 1) {
        hit<"runaways.shelter">();
        c.add(Food, -10);
        c.add(Citizens, 6);
        c.add(Glory, 3);
        if (c.luck(40)) {
            hit<"runaways.shelter.reported">();
            c.v[Starosta] = 0;
        } else {
            hit<"runaways.shelter.stays">();
            c.add(Citizens, 1);
        }
    } else if (n == 2) {
        hit<"runaways.buy_out">();
        c.add(Money, -25);
        c.add(Citizens, 6);
        c.add(Faith, 3);
    } else {
        hit<"runaways.send_on">();
        c.add(Glory, -2);
    }
}

void starosta(City& c) {
    const int n = c.pick(c.has(Money, 25), c.has(Fur, 6), 1);
    if (n == 1) {
        hit<"starosta.pay">();
        c.add(Money, -25);
        if (c.v[Starosta] == 2) {
            hit<"starosta.pay.gift">();
            c.add(Powder, 10);
        } else {
            hit<"starosta.pay.mollified">();
            c.v[Starosta] = 2;
        }
    } else if (n == 2) {
        hit<"starosta.furs">();
        c.add(Fur, -6);
        c.v[Starosta] = std::max(1, c.v[Starosta]);
    } else {
        hit<"starosta.ignore">();
        c.add(Glory, 2);
        if (c.v[Starosta] == 0) {
            hit<"starosta.ignore.bailiffs">();
            c.add(Money, -35);
            c.v[Starosta] = 1;
        } else {
            hit<"starosta.ignore.offended">();
            c.v[Starosta] = 0;
        }
    }
}

void buyPrisoners(City& c) {
    if (c.has(Money, 40) && c.luck(50)) {
        hit<"buy_prisoners.yes">();
        c.wait(1, ransomed);
    } else {
        hit<"buy_prisoners.no">();
    }
}

void gunsmith(City& c) {
    const int n = c.pick(c.has(Money, 30), c.has(Money, 12), 3 * c.has(Ore, 12) * c.has(Smithy, 1), 1);
    if (n == 1) {
        hit<"gunsmith.guns">();
        c.add(Money, -30);
        c.add(Firearms, 3);
    } else if (n == 2) {
        hit<"gunsmith.powder">();
        c.add(Money, -12);
        c.add(Powder, 8);
    } else if (n == 3) {
        hit<"gunsmith.forge">();
        c.add(Ore, -12);
        c.add(Firearms, 5);
    } else {
        hit<"gunsmith.look">();
    }
}

void horseFair(City& c) {
    const int n = c.pick(c.has(Money, 24), c.has(Horses, 6), 1);
    if (n == 1) {
        hit<"horse_fair.buy">();
        c.add(Money, -24);
        c.add(Horses, 6);
    } else if (n == 2) {
        hit<"horse_fair.sell">();
        c.add(Horses, -6);
        c.add(Money, 20);
    } else {
        hit<"horse_fair.gossip">();
    }
}

void merchant(City& c) {
    if (c.pick(c.v[Fur] + c.v[Fish] > 0 ? 2 : 0, 1) == 1) {
        hit<"merchant.yes">();
        c.wait(1, sold);
    } else {
        hit<"merchant.no">();
    }
}

void saltRoad(City& c) {
    if (c.has(Money, 20) && c.has(Food, 10) && c.luck(50)) {
        hit<"salt_road.join">();
        c.add(Money, -20);
        c.add(Food, -10);
        c.wait(2, saltBack);
    } else {
        hit<"salt_road.stay_home">();
    }
}

void campaign(City& c) {
    const int n = c.pick(c.has(Cossacks, 6) * c.has(Horses, 5) * c.has(Powder, 4), c.has(Food, 20), 1);
    if (n == 1) {
        hit<"campaign.march">();
        c.add(Horses, -5);
        c.add(Powder, -4);
        c.army = c.v[Cossacks];
        c.armyOdds = 45 + (3 * std::min(c.v[Firearms], 12));
        c.v[Cossacks] = 0;
        c.wait(1, armyBack);
    } else if (n == 2) {
        hit<"campaign.feed">();
        c.add(Food, -20);
        c.add(Glory, 2);
    } else {
        hit<"campaign.refuse">();
        c.add(Glory, -2);
    }
}

void raiders(City& c) {
    const int n = c.pick(c.has(Cossacks, 5) * c.has(Powder, 3), c.has(Money, 60), 1);
    if (n == 1) {
        hit<"raiders.fight">();
        c.add(Powder, -3);
        if (c.luck(c.odds())) {
            hit<"raiders.fight.rout">();
            c.add(Glory, 8);
            c.add(Horses, 6);
            c.add(Money, 20);
        } else {
            hit<"raiders.fight.beaten">();
            c.add(Cossacks, -4);
            c.add(Citizens, -8);
            c.add(Money, -70);
        }
    } else if (n == 2) {
        hit<"raiders.pay">();
        c.add(Money, -60);
        c.add(Glory, -4);
    } else {
        hit<"raiders.bar">();
        if (c.v[Bell] && c.luck(50)) {
            hit<"raiders.bar.warned">();
        } else if (c.v[Walls] > 0) {
            hit<"raiders.bar.camp">();
            c.v[Besieged] = 1;
        } else {
            hit<"raiders.bar.plunder">();
            c.add(Money, -80);
            c.add(Food, -30);
            c.add(Horses, -5);
        }
    }
}

void siege(City& c) {
    const int n = c.pick(c.has(Cossacks, 5) * c.has(Powder, 4), c.has(Money, 70), 1);
    if (n == 1) {
        hit<"siege.sally">();
        c.add(Powder, -4);
        if (c.luck(c.odds())) {
            hit<"siege.sally.broken">();
            c.v[Besieged] = 0;
            c.add(Glory, 12);
            c.add(Food, 30);
            c.add(Horses, 5);
        } else {
            hit<"siege.sally.heard">();
            c.add(Cossacks, -3);
        }
    } else if (n == 2) {
        hit<"siege.ransom">();
        c.add(Money, -70);
        c.v[Besieged] = 0;
        c.add(Glory, -5);
    } else {
        hit<"siege.hold">();
        c.add(Food, -10);
        c.add(Glory, 2);
    }
}

} // namespace befall::bench::answers
