#pragma once

#include "model/edit/edits.h"
#include "model/editor/document/row_types.h"

namespace befall {

[[nodiscard]] NodeLook lookOf(const Project& project, const Address& node);

struct Odds {
    std::optional<double> share; ///< percent, if it can be told without playing
    QString text;
    double room = 100; ///< the highest chance that the others leave it
};

/// One for each outcome of the node.
[[nodiscard]] std::vector<Odds> oddsOf(const Json& node);

} // namespace befall
