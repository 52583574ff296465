#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/grid.h"

namespace tw {

/// What a brush covers: a square `size` cells wide, or a hex and `size` - 1 rings around it.
CellSet brushCells(const Grid &grid, QPoint centre, int size);
/// What a brush covers on its way along a straight line.
CellSet strokeCells(const Grid &grid, QPoint from, QPoint to, int size);

/// An outline is `thickness` cells thick, inside `bounds`; a thickness of 0 fills the shape.
CellSet rectangleCells(const QRect &bounds, int thickness);
CellSet ellipseCells(const Grid &grid, const QRect &bounds, int thickness);

/// The cells together with their mirror images about the middle of the level.
CellSet withMirrorImages(const Grid &grid, CellSet cells, Qt::Orientations directions);

} // namespace tw
