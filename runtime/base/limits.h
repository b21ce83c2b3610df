#pragma once

#include <cstddef>
#include <cstdint>

namespace befall::limits {

inline constexpr int format = 2;

inline constexpr std::size_t events = 200'000;
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr int nesting = 64;
// A pack spends three JSON levels on each level of a text, below the nodes that hold it.
inline constexpr int packNesting = nesting * 5;
// `a + b + c` does not nest for its reader, but each operator is a level for the evaluator's stack.
inline constexpr int operatorChain = 256;
inline constexpr int blockNesting = 24;
inline constexpr std::size_t payers = 32;
inline constexpr int sharedTextNesting = 16;
/// In bytes, with all the shared texts that it shows.
inline constexpr std::size_t sharedTextSize = 1'000'000;
inline constexpr double number = 9007199254740992.0;

inline constexpr int firingDepth = 1000;
inline constexpr int answerDepth = 100;
inline constexpr int turnsPlanned = 100;
inline constexpr std::size_t entities = 1'000'000;
inline constexpr std::size_t waiting = 1'000'000;
inline constexpr std::int64_t work = 50'000'000;
// What takes memory costs more work, so that the work limit bounds memory too.
inline constexpr std::int64_t workToAllocate = 40;

inline constexpr std::uint32_t forecastTurns = 10'000;
inline constexpr std::uint32_t forecastRuns = 100'000'000;
/// Turns, times the paths and variables that are counted at each.
inline constexpr std::size_t forecastCells = 50'000'000;

} // namespace befall::limits
