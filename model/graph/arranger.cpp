#include "model/graph/arranger.h"

#include <algorithm>
#include <cmath>

namespace befall {
namespace {

constexpr double groupAspect = 2;
constexpr QSizeF gap(24, 18);
constexpr QMarginsF frameMargins(24, 48, 24, 24);

std::vector<QPointF> cornersOf(const Graph& graph) {
    constexpr double betweenColumns = 80;
    std::vector<QPointF> corners;
    for (const auto& [column, row] : inLayers(graph))
        corners.emplace_back(static_cast<double>(column) * (mapNodeSize.width() + betweenColumns),
                             std::round(row * (mapNodeSize.height() + gap.height())));
    return corners;
}

struct Cluster {
    std::vector<std::size_t> members;
    Graph graph;
};

/// The connected parts, largest first. One too large to be read is cut into pieces.
std::vector<Cluster> clustersOf(const Graph& group) {
    constexpr std::size_t mostMembers = 200;
    std::vector<std::vector<std::size_t>> neighbours(group.nodeCount);
    for (const auto& [from, to] : group.edges) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    }
    std::vector<Cluster> clusters;
    std::vector<std::pair<std::size_t, std::size_t>> home(group.nodeCount); // cluster and place in it
    std::vector<bool> isTaken(group.nodeCount);
    const auto take = [&](std::size_t node) {
        std::vector<std::size_t>& members = clusters.back().members;
        if (isTaken[node] || members.size() == mostMembers) return;
        isTaken[node] = true;
        home[node] = {clusters.size() - 1, members.size()};
        members.push_back(node);
    };
    for (std::size_t first = 0; first < group.nodeCount; ++first) {
        if (isTaken[first]) continue;
        clusters.emplace_back();
        take(first);
        for (std::size_t& i = clusters.back().graph.nodeCount; i < clusters.back().members.size(); ++i)
            for (const std::size_t other : neighbours[clusters.back().members[i]]) take(other);
    }
    for (const auto& [from, to] : group.edges)
        if (home[from].first == home[to].first)
            clusters[home[from].first].graph.edges.emplace_back(home[from].second, home[to].second);
    std::ranges::stable_sort(clusters, std::greater(), [](const Cluster& cluster) { return cluster.members.size(); });
    return clusters;
}

QSizeF extentOf(const std::vector<QPointF>& corners) {
    QSizeF size(0, 0);
    for (const QPointF& corner : corners) size = size.expandedTo(QSizeF(corner.x(), corner.y()) + mapNodeSize);
    return size;
}

struct Packing {
    std::vector<QPointF> corners;
    QSizeF size{0, 0};
};

Packing inRows(const std::vector<QSizeF>& sizes, QSizeF spacing, double width) {
    Packing rows;
    QPointF at;
    for (const QSizeF& size : sizes) {
        if (at.x() > 0 && at.x() + size.width() > width) at = {0, rows.size.height() + spacing.height()};
        rows.corners.push_back(at);
        rows.size = rows.size.expandedTo(QSizeF(at.x(), at.y()) + size);
        at.rx() += size.width() + spacing.width();
    }
    return rows;
}

/// Puts boxes in rows of the length with which a view of this shape shows them largest.
std::vector<QPointF> packed(const std::vector<QSizeF>& sizes, QSizeF spacing, double aspect) {
    double area = 0;
    for (const QSizeF& size : sizes) area += (size.width() + spacing.width()) * (size.height() + spacing.height());
    const auto viewWidth = [&](const Packing& rows) {
        return std::max(rows.size.width(), rows.size.height() * aspect);
    };
    Packing best;
    for (int tenths = 7; tenths <= 20; ++tenths)
        if (Packing rows = inRows(sizes, spacing, std::sqrt(area * aspect) * tenths / 10);
            best.corners.empty() || viewWidth(rows) < viewWidth(best))
            best = std::move(rows);
    return best.corners;
}

} // namespace

Arrangement arrange(const std::vector<Graph>& groups, double aspect) {
    Arrangement arrangement;
    std::vector<QSizeF> groupSizes;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::vector<std::vector<QPointF>> inner;
        std::vector<QSizeF> sizes;
        const std::vector<Cluster> clusters = clustersOf(groups[group]);
        sizes.reserve(clusters.size());
        for (const Cluster& cluster : clusters) sizes.push_back(extentOf(inner.emplace_back(cornersOf(cluster.graph))));
        const std::vector<QPointF> origins = packed(sizes, gap, groups.size() == 1 ? aspect : groupAspect);
        std::vector<QPointF>& corners = arrangement.corners.emplace_back(groups[group].nodeCount);
        for (std::size_t i = 0; i < inner.size(); ++i)
            for (std::size_t place = 0; place < inner[i].size(); ++place)
                corners[clusters[i].members[place]] = origins[i] + inner[i][place];
        groupSizes.push_back(extentOf(corners).grownBy(frameMargins));
    }
    const std::vector<QPointF> origins = packed(groupSizes, gap * 2, aspect);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        arrangement.frames.emplace_back(origins[group], groupSizes[group]);
        for (QPointF& corner : arrangement.corners[group])
            corner += origins[group] + QPointF(frameMargins.left(), frameMargins.top());
    }
    return arrangement;
}

} // namespace befall
