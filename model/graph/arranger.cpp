#include "model/graph/arranger.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <algorithm>
#include <cmath>
#include <optional>

namespace befall {
namespace {

constexpr double pointsPerInch = 72;
constexpr double groupAspect = 2;
constexpr QSizeF gap(24, 18);
constexpr QMarginsF frameMargins(24, 48, 24, 24);

QByteArray dotText(const Graph& graph) {
    QByteArray text = QString("digraph { rankdir=LR; splines=none; nodesep=0.25; ranksep=1.1; nslimit=4; mclimit=0.5;\n"
                              "node [shape=box, fixedsize=true, label=\"\", width=%1, height=%2];\n")
                          .arg(Arranger::nodeSize.width() / pointsPerInch)
                          .arg(Arranger::nodeSize.height() / pointsPerInch)
                          .toUtf8();
    for (std::size_t i = 0; i < graph.nodeCount; ++i) text += QByteArray::number(qulonglong{i}) + ";\n";
    for (const auto& [from, to] : graph.edges)
        text += QByteArray::number(qulonglong{from}) + " -> " + QByteArray::number(qulonglong{to}) + ";\n";
    return text + "}\n";
}

/// Lays each graph out from left to right with Graphviz's `dot`, and gives the corner of each node. Nothing if
/// `dot` is missing, fails, takes too long or is cancelled.
std::optional<std::vector<std::vector<QPointF>>> layOutWithDot(const std::vector<Graph>& graphs,
                                                               const std::atomic<bool>& cancelled) {
    constexpr int patience = 20'000;
    constexpr int glance = 20;
    QProcess dot;
    dot.start("dot", {"-Tplain"});
    if (!dot.waitForStarted()) return std::nullopt;
    for (const Graph& graph : graphs) dot.write(dotText(graph));
    dot.closeWriteChannel();
    for (const QDeadlineTimer deadline(patience); dot.state() != QProcess::NotRunning; dot.waitForFinished(glance))
        if (cancelled || deadline.hasExpired()) dot.kill();
    if (dot.exitStatus() != QProcess::NormalExit || dot.exitCode() != 0) return std::nullopt;

    std::vector<std::vector<QPointF>> corners;
    double height = 0;
    for (const QByteArray& line : dot.readAllStandardOutput().split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        if (words.size() < 4) continue;
        if (words[0] == "graph" && corners.size() < graphs.size()) {
            corners.emplace_back(graphs[corners.size()].nodeCount);
            height = words[3].toDouble();
        } else if (words[0] == "node" && !corners.empty() && words[1].toULongLong() < corners.back().size()) {
            // Graphviz gives the middle, in inches, with y growing upwards.
            const QPointF middle = QPointF(words[2].toDouble(), height - words[3].toDouble()) * pointsPerInch;
            corners.back()[words[1].toULongLong()] = middle - QRectF(QPointF(), Arranger::nodeSize).center();
        }
    }
    return corners.size() == graphs.size() ? std::optional(std::move(corners)) : std::nullopt;
}

struct Cluster {
    std::vector<std::size_t> members;
    Graph graph;
};

/// The connected parts, largest first. One too large for Graphviz to be quick is cut into pieces.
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
    for (const QPointF& corner : corners) size = size.expandedTo(QSizeF(corner.x(), corner.y()) + Arranger::nodeSize);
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

bool Arranger::layOutNew(std::vector<Graph> clusters, const std::atomic<bool>& cancelled,
                         const std::function<void(double)>& progress) {
    constexpr std::size_t nodesAtOnce = 600;
    constexpr std::size_t mostKnown = 20'000;
    if (known_.size() > mostKnown) known_.clear();
    std::erase_if(clusters, [&](const Graph& graph) { return graph.nodeCount < 2 || known_.contains(graph); });
    for (std::size_t done = 0; done < clusters.size();) {
        std::vector<Graph> batch;
        for (std::size_t nodes = 0; done < clusters.size() && nodes < nodesAtOnce; nodes += batch.back().nodeCount)
            batch.push_back(clusters[done++]);
        const auto corners = layOutWithDot(batch, cancelled);
        if (!corners) return false;
        for (std::size_t i = 0; i < batch.size(); ++i) known_[batch[i]] = (*corners)[i];
        if (progress) progress(static_cast<double>(done) / static_cast<double>(clusters.size()));
    }
    return true;
}

Arrangement Arranger::arrange(const std::vector<Graph>& groups, double aspect, const std::atomic<bool>& cancelled,
                              const std::function<void(double)>& progress) {
    std::vector<std::vector<Cluster>> clusters;
    std::vector<Graph> graphs;
    for (const Graph& group : groups)
        for (const Cluster& cluster : clusters.emplace_back(clustersOf(group))) graphs.push_back(cluster.graph);
    Arrangement arrangement;
    arrangement.usedGraphviz = layOutNew(std::move(graphs), cancelled, progress);

    std::vector<QSizeF> groupSizes;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::vector<std::vector<QPointF>> inner;
        std::vector<QSizeF> sizes;
        for (const Cluster& cluster : clusters[group]) {
            const auto found = known_.find(cluster.graph);
            inner.push_back(found != known_.end()
                                ? found->second
                                : packed(std::vector(cluster.members.size(), nodeSize), gap, groupAspect));
            sizes.push_back(extentOf(inner.back()));
        }
        const std::vector<QPointF> origins = packed(sizes, gap, groups.size() == 1 ? aspect : groupAspect);
        std::vector<QPointF>& corners = arrangement.corners.emplace_back(groups[group].nodeCount);
        for (std::size_t i = 0; i < inner.size(); ++i)
            for (std::size_t place = 0; place < inner[i].size(); ++place)
                corners[clusters[group][i].members[place]] = origins[i] + inner[i][place];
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
