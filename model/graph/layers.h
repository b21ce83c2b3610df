#pragma once

#include <vector>

namespace befall {

/// Nodes are numbered from 0.
struct Graph {
    std::size_t nodeCount = 0;
    std::vector<std::pair<std::size_t, std::size_t>> edges;
};

struct LayerPlace {
    std::size_t column = 0;
    double row = 0; ///< from 0; two nodes of a column are at least 1 apart
};

/// Sugiyama's layout: edges lead to later columns, unless they close a circle, and cross little.
[[nodiscard]] std::vector<LayerPlace> inLayers(const Graph& graph);

} // namespace befall
