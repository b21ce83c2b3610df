#pragma once

#include "runtime/base/index.h"
#include "runtime/base/names.h"

#include <unordered_map>

namespace befall {

/// Finds the name that a misspelled one may stand for, without looking at all of them. Case is free. Swapping two
/// neighbouring letters is one edit, and so is leaving out a name's group.
class NearNames {
public:
    explicit NearNames(std::vector<std::string> names);

    /// The first of the nearest, or none.
    [[nodiscard]] std::vector<std::string> nearest(std::string_view name) const;

private:
    std::vector<std::string> names_;
    std::vector<std::pair<std::string, Index>> sorted_; ///< in small letters
    std::unordered_map<std::string, Index> byLastParts_;
};

} // namespace befall
