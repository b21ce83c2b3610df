#pragma once

#include "model/editor/canvas/gestures.h"

#include <QPainter>

namespace befall {

/// Paints one frame of a diagram, with as much detail as its zoom and the number of things in view allow.
class ScenePainter {
public:
    /// `colours` are by tone; also dots, text, surface, card, lit, frame and edge.
    ScenePainter(QPainter& painter, Diagram& diagram, const QVariantMap& colours, const QFont& font);

    void paintDots();
    void paintFrames();
    void paintWires();
    void paintBoxes();
    void paintWireInHand(const QLineF& wire);

private:
    [[nodiscard]] QColor colour(const QString& name) const { return colours_.value(name); }
    [[nodiscard]] bool touchesSelection(const Wire& wire) const;
    [[nodiscard]] QLineF lineOf(const Wire& wire) const;
    void paintStraight(const std::vector<const Wire*>& wires, int alpha);
    void paintCurve(const Wire& wire, bool isInCrowd);
    /// To a place by the wire that no card or other label covers. False if there is none.
    bool moveClear(QRectF& pill, const Wire& wire);
    void paintLabel(const Wire& wire);
    void paintCard(const Box& box, bool isSelected);
    void paintIcon(const QString& name, const QString& tone, const QRectF& rect);
    [[nodiscard]] QFont fontOf(double pixels, QFont::Weight weight = QFont::Normal) const;

    QPainter& painter_;
    const Diagram& diagram_;
    const Scene& scene_;
    const Camera& camera_;
    QHash<QString, QColor> colours_;
    QFont font_;
    QRectF viewport_;
    double zoom_;
    std::vector<QRectF> taken_; ///< in the viewport, by cards and labels
};

} // namespace befall
