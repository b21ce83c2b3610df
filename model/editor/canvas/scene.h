#pragma once

#include "model/edit/edits.h"

#include <QPainterPath>
#include <QRectF>

namespace befall {

/// One card of a diagram.
struct Box {
    Address address;
    QRectF rect;
    QString title;
    QString icon;
    QString tone;
    QString severity = {};
    bool isLit = false;   ///< the preview has just gone through it
    bool hasItem = false; ///< a QML card shows it, so it is not painted

    [[nodiscard]] QPointF inlet() const { return {rect.left(), rect.center().y()}; }
    [[nodiscard]] QPointF port() const { return {rect.right(), rect.center().y()}; }
};

struct Wire {
    std::size_t from = 0;
    std::size_t to = 0;
    QString tone;
    QString text = {};
    Qt::PenStyle style = Qt::SolidLine;
    Address effect = {};  ///< the `fire` or `goto` that it stands for, if that is known
    bool isFar = false;   ///< between groups; left out of a distant view
    bool isQuiet = false; ///< an arrow of the Map: faint and without its text, unless an end is selected

    [[nodiscard]] bool isJump() const { return effect.pointer.ends_with("/goto"); }
};

struct GroupFrame {
    QRectF rect;
    QString title;
};

/// What a canvas shows.
struct Scene {
    std::vector<Box> boxes;
    std::vector<Wire> wires;
    std::vector<GroupFrame> frames;
    std::map<Address, std::size_t> boxByAddress;
    QRectF bounds;

    /// Call when the boxes are all in place.
    void seal();
    [[nodiscard]] std::optional<std::size_t> find(const Address& address) const;
    [[nodiscard]] QPainterPath curveOf(const Wire& wire) const;
    /// Where its text stands.
    [[nodiscard]] QPointF labelPoint(const Wire& wire) const { return curveOf(wire).pointAtPercent(0.53); }
};

/// A curve that leaves to the right and arrives from the left.
[[nodiscard]] QPainterPath curveBetween(QPointF from, QPointF to);

} // namespace befall
