#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/grid_kind.h"

#include <QPolygonF>

namespace tw {

/// Where cells lie in a picture, and in what order they are drawn. Cells outside the level have positions too.
class Projection {
public:
    GridStyle style;
    QSize cell{16, 16}; ///< A cell's box, in pixels.
    QSize size{0, 0};   ///< In columns and rows.

    [[nodiscard]] bool contains(QPoint at) const { return QRect({}, size).contains(at); }
    /// Whether cells fill their boxes, which then lie side by side as the pixels of the image do.
    [[nodiscard]] bool fillsBoxes() const { return style.shape() == CellShape::Square; }
    /// Whether the image's rows and columns run at a slant, as on an isometric grid.
    [[nodiscard]] bool isSlanted() const { return style.kind == GridKind::Isometric; }

    /// From one column to the next, and from one row to the next. A whole cell where they are slanted.
    [[nodiscard]] QSize step() const;
    /// The cells' bounding box, which may be too large for an int; check these against the limits first.
    [[nodiscard]] qint64 pictureWidth() const;
    [[nodiscard]] qint64 pictureHeight() const;
    [[nodiscard]] QRectF pictureRect() const;

    [[nodiscard]] QRectF box(QPoint at) const { return {corner(at), QSizeF(cell)}; }
    /// The top left of the box, in whole pixels.
    [[nodiscard]] QPointF corner(QPoint at) const
    {
        return fillsBoxes() ? QPointF(1.0 * at.x() * cell.width(), 1.0 * at.y() * cell.height()) : shapedCorner(at);
    }
    [[nodiscard]] QPointF centre(QPoint at) const { return box(at).center(); }
    /// Clockwise, so that neighbour N lies across the edge from corner N to corner N + 1. Outlines fill the plane
    /// without gaps or overlaps.
    [[nodiscard]] QPolygonF outline(QPoint at) const;
    /// The box around a rectangle of cells.
    [[nodiscard]] QRectF boundsOf(const QRect &cells) const;

    [[nodiscard]] QPoint cellAt(QPointF position) const;
    /// The level's cells whose boxes may touch an area of the picture, and the rectangle around those.
    [[nodiscard]] CellSet cellsTouching(const QRectF &area) const;
    [[nodiscard]] QRect cellsIn(const QRectF &area) const;

    /// Cells are drawn in the order of this number: by the top of their box, and then by its left.
    [[nodiscard]] qint64 drawingRank(QPoint at) const;
    [[nodiscard]] bool drawsInReadingOrder() const;

    /// From the image's columns and rows to the picture, leaving out the push of every other line.
    [[nodiscard]] QPointF project(QPointF place) const;
    /// The pixel for a place in cells, with fractions, where (x + 0.5, y + 0.5) is the centre of a cell; and back.
    [[nodiscard]] QPointF pointAt(QPointF place) const;
    [[nodiscard]] QPointF placeAt(QPointF position) const;
    /// The upright box of an object that is measured in cells, which for a whole cell is that cell's box; and back.
    [[nodiscard]] QRectF objectBox(const QRectF &cells) const;
    [[nodiscard]] QRectF cellsOfBox(const QRectF &pixels) const;

    bool operator==(const Projection &) const = default;

private:
    [[nodiscard]] QPointF shapedCorner(QPoint at) const;
    [[nodiscard]] Projection withRowsPushed() const;
    [[nodiscard]] QPointF pushAt(QPointF place) const;
    [[nodiscard]] QPointF unproject(QPointF position) const;
};

} // namespace tw
