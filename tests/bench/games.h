#pragma once

#include "runtime/base/json.h"

// Packs that the benchmarks play. See docs/performance.md.
namespace befall::bench {

/// An `each` pool of 50 events, and ten reactions, for so many characters.
[[nodiscard]] Json largeCourt(int characters);
/// 1,000 variables of which few change in a turn, 350 events, three decks, and menus that lead to menus.
[[nodiscard]] Json storyGame();
/// As large, but what a player meets depends on the answers.
[[nodiscard]] Json questGame();

} // namespace befall::bench
