#pragma once

#include <QPointF>
#include <QSizeF>
#include <atomic>
#include <optional>
#include <vector>

namespace befall {

/// Nodes are numbered from 0, so no user's text ever reaches Graphviz.
struct Graph {
    std::size_t nodeCount = 0;
    std::vector<std::pair<std::size_t, std::size_t>> edges;

    auto operator<=>(const Graph&) const = default;
};

/// Lays each graph out from left to right with Graphviz's `dot`, and gives the corner of each node. Nothing if
/// `dot` is missing, fails, takes too long or is cancelled.
[[nodiscard]] std::optional<std::vector<std::vector<QPointF>>>
layOutWithDot(const std::vector<Graph>& graphs, QSizeF node, const std::atomic<bool>& cancelled);

} // namespace befall
