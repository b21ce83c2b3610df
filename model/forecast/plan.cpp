#include "model/forecast/forecast.h"

namespace befall {

World Plan::worldWith(Hash seed) const {
    Start own = start;
    own.seed = seed;
    own.logging = false;
    return {rules, own};
}

World Plan::played(const Player& by, Hash seed, Index turnCount) const {
    World world = worldWith(seed);
    by.answerOffers(world);
    by.play(world, turnCount);
    return world;
}

} // namespace befall
