#pragma once

#include "model/graph/layers.h"

#include <QRectF>

namespace befall {

inline constexpr QSizeF mapNodeSize{196, 34};

struct Arrangement {
    std::vector<std::vector<QPointF>> corners; ///< by group, then by node
    std::vector<QRectF> frames;                ///< around each group, with room for its name
};

/// Lays out a map: linked nodes from left to right, lone ones in rows beside them, and the groups side by side.
/// `aspect` is the width of the view over its height.
[[nodiscard]] Arrangement arrange(const std::vector<Graph>& groups, double aspect);

} // namespace befall
