#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/grid_kind.h"

#include <QPolygonF>
#include <QRect>
#include <QVarLengthArray>

#include <vector>

namespace tw {

/// Where cells lie in a picture, and which ones touch. Cells outside the level have positions and neighbours too.
struct Grid {
    GridKind kind = GridKind::Square;
    QSize cell{16, 16}; ///< A cell's box, in pixels.
    QSize size{0, 0};   ///< In columns and rows.

    [[nodiscard]] bool isHex() const { return kind != GridKind::Square; }
    [[nodiscard]] bool contains(QPoint at) const { return QRect({}, size).contains(at); }

    /// From one column to the next, and from one row to the next.
    [[nodiscard]] QSize step() const;
    /// The cells' bounding box, which may be too large for an int; check these against the limits first.
    [[nodiscard]] qint64 pictureWidth() const;
    [[nodiscard]] qint64 pictureHeight() const;
    [[nodiscard]] QRectF pictureRect() const { return boundsOf(QRect({}, size)); }

    [[nodiscard]] QRectF box(QPoint at) const;
    [[nodiscard]] QPointF centre(QPoint at) const { return box(at).center(); }
    /// Clockwise. Outlines fill the plane without gaps or overlaps.
    [[nodiscard]] QPolygonF outline(QPoint at) const;
    /// The box around a rectangle of cells.
    [[nodiscard]] QRectF boundsOf(const QRect &cells) const;

    [[nodiscard]] QPoint cellAt(QPointF position) const;
    /// The level's cells whose boxes may touch an area of the picture.
    [[nodiscard]] QRect cellsIn(const QRectF &area) const;

    /// Neighbour N lies across the edge from corner N to corner N + 1 of the outline.
    [[nodiscard]] QVarLengthArray<QPoint, 6> neighbours(QPoint at) const;
    /// The number of steps between two cells, where a square grid allows diagonal ones.
    [[nodiscard]] int distance(QPoint from, QPoint to) const;
    /// Both ends included, without gaps.
    [[nodiscard]] std::vector<QPoint> line(QPoint from, QPoint to) const;

    /// Whether adding this offset to every cell keeps a shape, as it does unless hexes change between odd and even
    /// lines.
    [[nodiscard]] bool keepsLines(QPoint offset) const;
    /// Where a cell goes under the step that takes `from` to `to`.
    [[nodiscard]] QPoint moved(QPoint at, QPoint from, QPoint to) const;
    /// A sixth of a turn about `pivot`.
    [[nodiscard]] QPoint turnedHex(QPoint at, QPoint pivot, bool clockwise) const;
    /// A cell's mirror image. An axis is in quarters of a step from the centre of cell (0, 0).
    [[nodiscard]] QPoint reflected(QPoint at, Qt::Orientation direction, int axis) const;
    /// The nearest axis to the middle of some cells that takes cells to cells. It is that of their mirror image too.
    [[nodiscard]] int axisOf(const CellSet &cells, Qt::Orientation direction) const;
    /// The level's own. Hexes along one edge may have no mirror image inside the level.
    [[nodiscard]] int middleAxis(Qt::Orientation direction) const;

    bool operator==(const Grid &) const = default;
};

} // namespace tw
