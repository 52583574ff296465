#include "core/level/cells/clip.h"

#include "core/level/cells/raster_operations.h"

namespace tw {
namespace {

/// Takes each cell to `place(cell)`, since on pushed lines the cells of one row do not stay in one row.
Clip relocated(const Clip &clip, const std::function<QPoint(QPoint)> &place)
{
    const CellSet covered = clip.covered().mapped(place);
    const QRect area = covered.bounds();
    std::vector<Sample> samples(static_cast<size_t>(area.width()) * area.height());
    for (const Span &span : clip.mask.spans()) {
        clip.cells.forEachRun(span.y, span.left, span.right, [&](Sample sample, int left, int right) {
            for (int x = left; x < right; ++x) {
                const QPoint to = place(clip.corner + QPoint(x, span.y)) - area.topLeft();
                samples[static_cast<size_t>(to.y()) * area.width() + to.x()] = sample;
            }
        });
    }
    const auto readRow = [&](int y, std::span<Sample> row) {
        std::copy_n(&samples[y * row.size()], row.size(), row.begin());
    };
    return {Raster::fromRows(area.size(), readRow), covered.translated(-area.topLeft()), area.topLeft()};
}

/// `axis` is as for Grid::reflected().
Clip reflectedClip(const Clip &clip, const Grid &grid, Qt::Orientation direction, int axis)
{
    if (!grid.followsImage())
        return relocated(clip, [&](QPoint cell) { return grid.reflected(cell, direction, axis); });
    const QRect area = QRect::span(grid.reflected(clip.corner, direction, axis),
                                   grid.reflected(clip.area().bottomRight(), direction, axis));
    return {flipped(clip.cells, direction), clip.mask.flipped(direction, clip.cells.size()), area.topLeft()};
}

} // namespace

Clip Clip::of(const Raster &raster, const CellSet &selection)
{
    const CellSet inside = selection.clipped(raster.rect());
    if (inside.isEmpty())
        return {};
    const QRect area = inside.bounds();
    return {reframed(raster, area, 0), inside.translated(-area.topLeft()), area.topLeft()};
}

Clip Clip::moved(const Grid &grid, QPoint from, QPoint to) const
{
    if (grid.keepsLines(to - from))
        return {cells, mask, corner + to - from};
    return relocated(*this, [&](QPoint cell) { return grid.moved(cell, from, to); });
}

Clip Clip::flipped(const Grid &grid, Qt::Orientation direction) const
{
    return reflectedClip(*this, grid, direction, grid.axisOf(covered(), direction));
}

Clip Clip::mirrored(const Grid &grid, Qt::Orientation direction) const
{
    return reflectedClip(*this, grid, direction, grid.middleAxis(direction));
}

Clip Clip::rotated(const Grid &grid, bool clockwise) const
{
    if (!grid.followsImage()) {
        const QPoint centre = pivot ? *pivot : grid.balancePoint(covered());
        Clip turned = relocated(*this, [&](QPoint cell) { return grid.turned(cell, centre, clockwise); });
        turned.pivot = centre;
        return turned;
    }
    Raster shape(cells.size(), 0);
    shape.paint(mask, 1);
    shape = transposed(shape);
    const int wider = (cells.width() - cells.height()) / 2;
    const Clip turned{transposed(cells), cellsWhere(shape, shape.rect(), [](Sample each) { return each != 0; }),
                      corner + QPoint(wider, -wider)};
    return turned.flipped(grid, clockwise ? Qt::Horizontal : Qt::Vertical);
}

void Clip::pasteInto(Raster &raster) const
{
    raster.edit(covered(), [&](const Span &part, std::span<Sample> samples) {
        cells.readRow(part.y - corner.y(), samples, part.left - corner.x());
    });
}

} // namespace tw
