#pragma once

#include <cstdint>
#include <string_view>

// These functions are part of the format (docs/chance.md): changing one changes every playthrough.
namespace befall {

using Hash = std::uint64_t;

/// FNV-1a over the UTF-8 bytes.
constexpr Hash hashOf(std::string_view text) {
    Hash hash = 0xcbf29ce484222325ULL;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    return hash;
}

/// Folds `value` into `hash` with the SplitMix64 finalizer.
constexpr Hash mix(Hash hash, Hash value) {
    Hash bits = (hash ^ value) + 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// The top 53 bits as a fraction: at least 0, and below 1.
constexpr double fractionOf(Hash hash) { return static_cast<double>(hash >> 11U) * 0x1p-53; }

} // namespace befall
