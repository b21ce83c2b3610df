#include "model/graph/layers.h"
#include "tests/model/model_tests.h"

namespace befall::test {

void LayersTest::linksLeadRightAndNothingOverlaps() {
    for (Hash seed = 0; seed < 200; ++seed) {
        Picker picker(seed);
        const bool hasCircles = seed % 2 == 0;
        Graph graph{1 + picker.below(30), {}};
        for (std::size_t left = picker.below(60); left > 0; --left) {
            const std::array ends = {picker.below(graph.nodeCount), picker.below(graph.nodeCount)};
            if (hasCircles || ends[0] > ends[1]) graph.edges.emplace_back(ends[0], ends[1]);
        }
        const std::vector<LayerPlace> places = inLayers(graph);
        QCOMPARE(places.size(), graph.nodeCount);
        for (const auto& [from, to] : graph.edges)
            QVERIFY(hasCircles ? from == to || places[from].column != places[to].column
                               : places[from].column < places[to].column);
        for (const LayerPlace& one : places)
            for (const LayerPlace& other : places)
                QVERIFY(one.row >= 0 &&
                        (&one == &other || one.column != other.column || std::abs(one.row - other.row) > 0.999));
    }
}

void LayersTest::treesHaveNoCrossings() {
    for (Hash seed = 0; seed < 100; ++seed) {
        Picker picker(seed);
        Graph tree{40, {}};
        for (std::size_t node = 1; node < tree.nodeCount; ++node) tree.edges.emplace_back(picker.below(node), node);
        const std::vector<LayerPlace> places = inLayers(tree);
        for (const auto& [from, to] : tree.edges)
            for (const auto& [otherFrom, otherTo] : tree.edges)
                if (places[from].column == places[otherFrom].column && places[from].row < places[otherFrom].row)
                    QVERIFY2(places[to].row < places[otherTo].row, qPrintable(QString::number(seed)));
    }
}

} // namespace befall::test
