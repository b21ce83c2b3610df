#pragma once

#include "model/edit/edits.h"

#include <QVariantMap>

namespace befall {

/// How a node appears wherever it is listed: address, title, icon and tone.
[[nodiscard]] QVariantMap lookOf(const Project& project, const Address& node);

struct Odds {
    std::optional<double> share; ///< percent, if it can be told without playing
    QString text;
    double room = 100; ///< the highest chance that the others leave it
};

/// One for each outcome of the node.
[[nodiscard]] std::vector<Odds> oddsOf(const Json& node);

} // namespace befall
