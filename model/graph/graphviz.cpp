#include "model/graph/graphviz.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace befall {
namespace {

constexpr double pointsPerInch = 72;

QByteArray dotText(const Graph& graph, QSizeF node) {
    QByteArray text = QString("digraph { rankdir=LR; splines=none; nodesep=0.25; ranksep=1.1; nslimit=4; mclimit=0.5;\n"
                              "node [shape=box, fixedsize=true, label=\"\", width=%1, height=%2];\n")
                          .arg(node.width() / pointsPerInch)
                          .arg(node.height() / pointsPerInch)
                          .toUtf8();
    for (std::size_t i = 0; i < graph.nodeCount; ++i) text += QByteArray::number(qulonglong{i}) + ";\n";
    for (const auto& [from, to] : graph.edges)
        text += QByteArray::number(qulonglong{from}) + " -> " + QByteArray::number(qulonglong{to}) + ";\n";
    return text + "}\n";
}

} // namespace

std::optional<std::vector<std::vector<QPointF>>> layOutWithDot(const std::vector<Graph>& graphs, QSizeF node,
                                                               const std::atomic<bool>& cancelled) {
    constexpr int patience = 20'000;
    constexpr int glance = 20;
    QProcess dot;
    dot.start("dot", {"-Tplain"});
    if (!dot.waitForStarted()) return std::nullopt;
    for (const Graph& graph : graphs) dot.write(dotText(graph, node));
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
            corners.back()[words[1].toULongLong()] = {(words[2].toDouble() * pointsPerInch) - (node.width() / 2),
                                                      ((height - words[3].toDouble()) * pointsPerInch) -
                                                          (node.height() / 2)};
        }
    }
    return corners.size() == graphs.size() ? std::optional(std::move(corners)) : std::nullopt;
}

} // namespace befall
