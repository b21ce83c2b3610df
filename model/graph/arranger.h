#pragma once

#include <QRectF>
#include <atomic>
#include <functional>
#include <map>
#include <vector>

namespace befall {

/// Nodes are numbered from 0, so no user's text ever reaches Graphviz.
struct Graph {
    std::size_t nodeCount = 0;
    std::vector<std::pair<std::size_t, std::size_t>> edges;

    auto operator<=>(const Graph&) const = default;
};

struct Arrangement {
    std::vector<std::vector<QPointF>> corners; ///< by group, then by node
    std::vector<QRectF> frames;                ///< around each group, with room for its name
    bool usedGraphviz = true;
};

/// Lays out a map: linked nodes by Graphviz, lone ones in rows beside them, and the groups side by side.
/// It remembers its work, so only clusters whose links have changed are laid out again.
class Arranger {
public:
    static constexpr QSizeF nodeSize{196, 34};

    /// `aspect` is the width of the view over its height. `progress` is told the share that is done.
    [[nodiscard]] Arrangement arrange(const std::vector<Graph>& groups, double aspect,
                                      const std::atomic<bool>& cancelled,
                                      const std::function<void(double)>& progress = {});

private:
    bool layOutNew(std::vector<Graph> clusters, const std::atomic<bool>& cancelled,
                   const std::function<void(double)>& progress);

    std::map<Graph, std::vector<QPointF>> known_;
};

} // namespace befall
