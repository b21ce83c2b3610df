#include "model/graph/layers.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

namespace befall {
namespace {

using NodeList = std::vector<std::size_t>;

/// Each after all that lead to it, but for the edges that close a circle.
NodeList inFlowOrder(const std::vector<NodeList>& next) {
    std::vector<bool> isLedTo(next.size());
    for (const NodeList& targets : next)
        for (const std::size_t target : targets) isLedTo[target] = true;
    NodeList starts(next.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_partition(starts, [&](std::size_t node) { return !isLedTo[node]; });
    NodeList finished;
    std::vector<bool> isSeen(next.size());
    for (const std::size_t start : starts) {
        std::vector<std::pair<std::size_t, std::size_t>> path; // each with how many of its edges were followed
        if (!isSeen[start]) path.emplace_back(start, 0);
        while (!path.empty()) {
            const auto [node, followed] = path.back();
            isSeen[node] = true;
            ++path.back().second;
            if (followed == next[node].size()) {
                finished.push_back(node);
                path.pop_back();
            } else if (!isSeen[next[node][followed]]) {
                path.emplace_back(next[node][followed], 0);
            }
        }
    }
    std::ranges::reverse(finished);
    return finished;
}

class Layers {
public:
    explicit Layers(const Graph& graph) : realCount_(graph.nodeCount), places_(realCount_), neighbours_(realCount_) {
        std::vector<NodeList> next(realCount_);
        for (const auto& [from, to] : graph.edges)
            if (from != to) next[from].push_back(to);
        const NodeList order = inFlowOrder(next);
        NodeList position(realCount_);
        for (std::size_t i = 0; i < order.size(); ++i) position[order[i]] = i;
        std::set<std::pair<std::size_t, std::size_t>> edges; // by position
        for (const auto& [from, to] : graph.edges)
            if (from != to) edges.insert(std::minmax(position[from], position[to]));
        assignColumns(order, edges);
        for (const auto& [from, to] : edges) join(order[from], order[to]);
        for (std::size_t node = 0; node < places_.size(); ++node) {
            columns_.resize(std::max(columns_.size(), places_[node].column + 1));
            places_[node].row = static_cast<double>(columns_[places_[node].column].size());
            columns_[places_[node].column].push_back(node);
        }
    }

    std::vector<LayerPlace> places() && {
        constexpr int sweeps = 4;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (NodeList& column : std::views::reverse(columns_)) settle(column, Side::After);
            for (NodeList& column : columns_) settle(column, Side::Before);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (NodeList& column : columns_) settle(column, Side::Both);
        places_.resize(realCount_);
        const double top = places_.empty() ? 0 : std::ranges::min(places_, {}, &LayerPlace::row).row;
        for (LayerPlace& place : places_) place.row -= top;
        return std::move(places_);
    }

private:
    enum class Side : std::uint8_t { Before, After, Both };

    void assignColumns(const NodeList& order, const std::set<std::pair<std::size_t, std::size_t>>& edges) {
        std::vector<bool> isLedTo(realCount_);
        std::vector<std::size_t> nearestTarget(realCount_);
        for (const auto& [from, to] : edges) {
            places_[order[to]].column = std::max(places_[order[to]].column, places_[order[from]].column + 1);
            isLedTo[order[to]] = true;
        }
        // A node that nothing leads to stands just before what it leads to.
        for (const auto& [from, to] : edges) {
            std::size_t& nearest = nearestTarget[order[from]];
            nearest = std::min(nearest == 0 ? realCount_ : nearest, places_[order[to]].column);
            if (!isLedTo[order[from]]) places_[order[from]].column = nearest - 1;
        }
    }

    /// A long edge gets a narrow stand-in in each column on its way, which keeps the nodes there aside.
    void join(std::size_t from, std::size_t to) {
        const std::size_t mostNodes = 4 * realCount_;
        const auto link = [&](std::size_t one, std::size_t other) {
            neighbours_[one].push_back(other);
            neighbours_[other].push_back(one);
        };
        while (places_[from].column + 1 < places_[to].column && places_.size() < mostNodes) {
            places_.push_back({places_[from].column + 1});
            neighbours_.emplace_back();
            link(std::exchange(from, places_.size() - 1), places_.size() - 1);
        }
        link(from, to);
    }

    /// Moves each node as near to its neighbours on that side as the others let it. With both sides, the order stays.
    void settle(NodeList& column, Side side) {
        for (const std::size_t node : column) {
            double sum = 0;
            double count = 0;
            for (const std::size_t other : neighbours_[node]) {
                if (side == (places_[other].column > places_[node].column ? Side::Before : Side::After)) continue;
                sum += places_[other].row;
                ++count;
            }
            if (count > 0) places_[node].row = sum / count;
        }
        if (side != Side::Both)
            std::ranges::stable_sort(column, {}, [&](std::size_t node) { return places_[node].row; });
        // Nodes that would overlap move as one block, to the mean of where they want its top.
        struct Block {
            double sum;
            double count;
            [[nodiscard]] double top() const { return sum / count; }
        };
        const auto halfHeight = [&](std::size_t node) { return node < realCount_ ? 0.5 : 0.15; };
        std::vector<Block> blocks;
        std::vector<double> offsets;
        for (std::size_t i = 0; i < column.size(); ++i) {
            offsets.push_back(i == 0 ? 0 : offsets.back() + halfHeight(column[i - 1]) + halfHeight(column[i]));
            Block block{places_[column[i]].row - offsets.back(), 1};
            for (; !blocks.empty() && blocks.back().top() > block.top(); blocks.pop_back())
                block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
            blocks.push_back(block);
        }
        std::size_t i = 0;
        for (const Block& block : blocks)
            for (const std::size_t end = i + static_cast<std::size_t>(block.count); i < end; ++i)
                places_[column[i]].row = block.top() + offsets[i];
    }

    std::size_t realCount_;
    std::vector<LayerPlace> places_; ///< then those of the stand-ins
    std::vector<NodeList> neighbours_;
    std::vector<NodeList> columns_;
};

} // namespace

std::vector<LayerPlace> inLayers(const Graph& graph) { return Layers(graph).places(); }

} // namespace befall
