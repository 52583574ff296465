#pragma once

#include "core/grid/projection.h"
#include "core/grid/topology.h"

#include <QLineF>

namespace tw {

/// A level's grid: which cells touch, and where they lie in the picture. Take only one half where that is enough.
class Grid : public Topology, public Projection {
public:
    Grid() = default;
    Grid(const GridStyle &ofStyle, QSize cellBox = {16, 16}, QSize cells = {0, 0})
        : Topology(ofStyle), Projection{ofStyle, cellBox, cells}
    {
    }

    [[nodiscard]] int middleAxis(Qt::Orientation direction) const { return middleAxisOf(size, direction); }
    /// The line in the picture that cells are mirrored about, from one edge of the level to the other.
    [[nodiscard]] QLineF mirrorLine(Qt::Orientation direction) const
    {
        const double middle = middleAxis(direction) / 4.0 + 0.5;
        return direction == Qt::Horizontal ? QLineF(project({middle, 0}), project(QPointF(middle, size.height())))
                                           : QLineF(project({0, middle}), project(QPointF(size.width(), middle)));
    }

    bool operator==(const Grid &) const = default;
};

} // namespace tw
