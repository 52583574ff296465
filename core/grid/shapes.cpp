#include "core/grid/shapes.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

void addBrushSpans(std::vector<Span> &spans, const Grid &grid, QPoint centre, int size)
{
    const QPoint lead((size - 1) / 2, (size - 1) / 2);
    if (grid.followsImage()) {
        const QPoint corner = centre - lead;
        for (int y = corner.y(); y < corner.y() + size; ++y)
            spans.push_back({y, corner.x(), corner.x() + size});
        return;
    }
    const QRect block(grid.toLattice(centre) - lead, QSize(size, size));
    for (int y = centre.y() - size; y <= centre.y() + size; ++y) {
        for (int x = centre.x() - size; x <= centre.x() + size; ++x) {
            if (grid.sides() == 6 ? grid.distance(centre, {x, y}) >= size : !block.contains(grid.toLattice({x, y})))
                continue;
            if (!spans.empty() && spans.back().y == y && spans.back().right == x)
                ++spans.back().right;
            else
                spans.push_back({y, x, x + 1});
        }
    }
}

CellSet filledEllipse(const QRect &bounds)
{
    std::vector<Span> spans;
    const double middle = bounds.left() + bounds.width() / 2.0;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        const double height = (y - bounds.top() + 0.5) / bounds.height() * 2 - 1;
        // A little under the true width, which makes small circles round rather than square.
        const double half = std::max(0.51, (bounds.width() / 2.0 - 0.25) * std::sqrt(1 - height * height));
        const int inset = std::max(0, static_cast<int>(std::ceil(middle - half - 0.5)) - bounds.left());
        const bool widest = std::abs(2 * y - bounds.top() - bounds.bottom()) <= 1;
        spans.push_back({y, bounds.left() + (widest ? 0 : inset), bounds.right() + 1 - (widest ? 0 : inset)});
    }
    return CellSet(std::move(spans));
}

/// The cells of a shape whose neighbours all belong to it, less a few where lines are pushed.
CellSet interior(const Grid &grid, const CellSet &shape)
{
    CellSet inner = shape;
    // Odd and even lines have their neighbours at different offsets; both sets are used, so no outline leaks.
    for (const QPoint from : {QPoint(0, 0), QPoint(1, 1)}) {
        for (const QPoint next : grid.neighbours(from))
            inner = inner.intersected(shape.translated(from - next));
    }
    return inner;
}

} // namespace

CellSet brushCells(const Grid &grid, QPoint centre, int size)
{
    return strokeCells(grid, centre, centre, size);
}

CellSet strokeCells(const Grid &grid, QPoint from, QPoint to, int size)
{
    std::vector<Span> spans;
    for (const QPoint cell : grid.line(from, to))
        addBrushSpans(spans, grid, cell, size);
    return CellSet(std::move(spans));
}

CellSet rectangleCells(const QRect &bounds, int thickness)
{
    CellSet whole(bounds);
    if (thickness == 0)
        return whole;
    return whole.subtracted(CellSet(bounds.adjusted(thickness, thickness, -thickness, -thickness)));
}

CellSet ellipseCells(const Grid &grid, const QRect &bounds, int thickness)
{
    CellSet whole = filledEllipse(bounds);
    if (thickness == 0)
        return whole;
    CellSet hole = interior(grid, whole);
    if (thickness > 1)
        hole = hole.intersected(filledEllipse(bounds.adjusted(thickness, thickness, -thickness, -thickness)));
    return whole.subtracted(hole);
}

CellSet withMirrorImages(const Grid &grid, CellSet cells, Qt::Orientations directions)
{
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        if (!directions.testFlag(direction))
            continue;
        const auto mirror = [&, axis = grid.middleAxis(direction)](QPoint cell) {
            return grid.reflected(cell, direction, axis);
        };
        cells = cells.united(grid.followsImage() ? cells.flipped(direction, grid.size)
                                                 : cells.mapped(mirror).clipped(QRect({}, grid.size)));
    }
    return cells;
}

} // namespace tw
