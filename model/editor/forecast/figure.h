#pragma once

#include "model/editor/document/row_types.h"

#include <QLineF>
#include <QPolygonF>

namespace befall {

/// What a Plot draws. Every position is a share of an axis, from 0 to 1.
struct Figure {
    BEFALL_ROW(Figure, plotFigure)

    struct Mark {
        double at = 0;
        QString text;
        bool operator==(const Mark&) const = default;
    };
    struct Dot {
        QPointF at;
        QString text;
        bool isGoal = false;
        bool operator==(const Dot&) const = default;
    };

    /// Filled in the shade for its position, and named where there is room.
    struct Area {
        QPolygonF outline;
        QString text;
        QLineF thickest; ///< from its bottom to its top
        bool operator==(const Area&) const = default;
    };

    QPolygonF line = {};
    QPolygonF dashed = {};
    QList<QPolygonF> bands = {}; ///< their outlines
    QList<Mark> rows = {};
    QList<Mark> columns = {};
    QList<double> goals = {};
    QList<Dot> dots = {};
    QList<QPolygonF> others = {}; ///< lines each in its shade
    QList<Area> areas = {};
};

} // namespace befall
