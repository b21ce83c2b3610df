#pragma once

#include "model/versions/differences.h"
#include "model/words/code_words.h"

namespace befall {

/// "Locusts", "chance", "50%" and "38%".
struct DifferenceWords {
    std::string place;
    std::string what;
    std::string before; ///< these two are empty for a whole thing that is new or gone
    std::string after;

    DifferenceWords(const Difference& difference, const Project& now, const CodeWords& words);
    /// "Locusts: chance 50% → 38%"
    [[nodiscard]] std::string line() const;
};

} // namespace befall
