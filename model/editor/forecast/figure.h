#pragma once

#include "model/editor/document/row_types.h"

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

    QPolygonF line = {};
    QPolygonF dashed = {};
    QList<QPolygonF> bands = {}; ///< their outlines
    QList<Mark> rows = {};
    QList<Mark> columns = {};
    QList<double> goals = {};
    QList<Dot> dots = {};
};

} // namespace befall
