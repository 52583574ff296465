#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/grid.h"
#include "core/level/cells/cell_image.h"
#include "ui/canvas/view.h"

namespace tw {

/// Fills `colors` for the cells of row `y` from column `left` on. They start out transparent.
using ColorRows = std::function<void(int y, int left, std::span<QRgb> colors)>;

/// The shorter side of a cell, in screen units.
double cellOnScreen(const Grid &grid, const View &view);
/// The level's cells that may show in the exposed area, or whose outlines may.
QRect exposedCells(const Grid &grid, const View &view);

/// Draws cells in flat colours, at a cost that follows the exposed pixels and not the size of the level.
void paintCellColors(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows);
void paintLevelColors(QPainter &painter, const View &view, const Grid &grid, const CellImage &level);
void fillCells(QPainter &painter, const View &view, const Grid &grid, const CellSet &cells, QRgb color);

/// The edges between a set and the cells around it, as far as they are exposed.
QPainterPath cellOutline(const View &view, const Grid &grid, const CellSet &cells);
/// A dark line beside a light one, so that it shows on any colour.
void paintGridLines(QPainter &painter, const View &view, const Grid &grid);

} // namespace tw
