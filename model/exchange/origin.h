#pragma once

#include <map>
#include <memory>
#include <string>

namespace befall {

/// What a row was when it went out: the base of a three-way merge. It travels in the row as a *stamp*, such as
/// `[befall 5f2a9c1e de:m pl:3fa9c2d1r]`, so that any copy of the project can merge the file.
struct RowOrigin {
    struct Translation {
        std::string fingerprint = {}; ///< empty if there was none
        std::string state = "missing";
    };
    std::string sourceFingerprint;
    std::map<std::string, Translation> translations = {}; ///< by language tag
};

/// Empty for an empty text. Files that are out depend on it, so it must not change.
[[nodiscard]] std::string fingerprintOf(const std::string& meaning);

[[nodiscard]] std::string stampOf(const RowOrigin& origin);
/// Null if these words hold no stamp.
[[nodiscard]] std::shared_ptr<const RowOrigin> originIn(const std::string& words);
/// What someone has written before the context or after its stamp.
[[nodiscard]] std::string remarksAroundContext(const std::string& words);

} // namespace befall
