#include "core/grid/grid.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw {
namespace {

// A flat grid is a pointy one with its axes swapped, so only the pointy case is worked out.
Grid transposedGrid(const Grid &flat)
{
    return {GridKind::HexPointy, flat.cell.transposed(), flat.size.transposed()};
}

int floorToCell(double position, int step)
{
    constexpr double farthest = 1 << 24;
    return static_cast<int>(std::clamp(std::floor(position / step), -farthest, farthest));
}

int rowShift(const Grid &grid, int row)
{
    return grid.kind == GridKind::HexPointy && (row & 1) != 0 ? grid.cell.width() / 2 : 0;
}

/// Axial coordinates, in which every hex has its neighbours at the same offsets.
QPoint toAxial(QPoint at)
{
    return {at.x() - (at.y() >> 1), at.y()};
}

QPoint fromAxial(QPoint axial)
{
    return {axial.x() + (axial.y() >> 1), axial.y()};
}

/// A cell's centre along one direction, in half steps.
int halfSteps(const Grid &grid, QPoint at, Qt::Orientation direction)
{
    if (direction == Qt::Horizontal)
        return 2 * at.x() + (grid.kind == GridKind::HexPointy ? at.y() & 1 : 0);
    return 2 * at.y() + (grid.kind == GridKind::HexFlat ? at.x() & 1 : 0);
}

/// Only an axis that is a multiple of this takes cells to cells: across lines of hexes, it must run along one.
int axisSpacing(const Grid &grid, Qt::Orientation direction)
{
    return grid.kind == (direction == Qt::Vertical ? GridKind::HexPointy : GridKind::HexFlat) ? 4 : 2;
}

QPoint nearestHex(QPointF axial)
{
    const double third = -axial.x() - axial.y();
    QPoint rounded = axial.toPoint();
    const double offX = std::abs(rounded.x() - axial.x());
    const double offY = std::abs(rounded.y() - axial.y());
    const double offThird = std::abs(qRound(third) - third);
    if (offX > offY && offX > offThird)
        rounded.setX(-rounded.y() - qRound(third));
    else if (offY > offThird)
        rounded.setY(-rounded.x() - qRound(third));
    return fromAxial(rounded);
}

} // namespace

QSize Grid::step() const
{
    const auto threeQuarters = [](int length) { return std::max(1, length * 3 / 4); };
    return {kind == GridKind::HexFlat ? threeQuarters(cell.width()) : cell.width(),
            kind == GridKind::HexPointy ? threeQuarters(cell.height()) : cell.height()};
}

qint64 Grid::pictureWidth() const
{
    return static_cast<qint64>(pictureRect().width());
}

qint64 Grid::pictureHeight() const
{
    return static_cast<qint64>(pictureRect().height());
}

QRectF Grid::box(QPoint at) const
{
    const int columnShift = kind == GridKind::HexFlat && (at.x() & 1) != 0 ? cell.height() / 2 : 0;
    const QSizeF apart = step();
    return {QPointF(at.x() * apart.width() + rowShift(*this, at.y()), at.y() * apart.height() + columnShift),
            QSizeF(cell)};
}

QPolygonF Grid::outline(QPoint at) const
{
    const QRectF r = box(at);
    if (kind == GridKind::Square)
        return QPolygonF({r.topLeft(), r.topRight(), r.bottomRight(), r.bottomLeft()});
    // A tip points at the seam between two cells of the next line, which is off centre when the size is odd.
    if (kind == GridKind::HexPointy) {
        const double tip = r.left() + (cell.width() + (at.y() & 1)) / 2; // NOLINT(bugprone-integer-division)
        const double lower = r.top() + step().height();
        const double upper = r.bottom() - step().height();
        return QPolygonF({{tip, r.top()},
                          {r.right(), upper},
                          {r.right(), lower},
                          {tip, r.bottom()},
                          {r.left(), lower},
                          {r.left(), upper}});
    }
    QPolygonF corners = transposedGrid(*this).outline(at.transposed());
    for (QPointF &corner : corners)
        corner = corner.transposed();
    std::reverse(corners.begin() + 1, corners.end());
    return corners;
}

QRectF Grid::boundsOf(const QRect &cells) const
{
    if (cells.isEmpty())
        return {};
    // One of the two cells beside each corner is shifted the other way.
    const QPoint across(std::min(1, cells.width() - 1), 0);
    const QPoint down(0, std::min(1, cells.height() - 1));
    return box(cells.topLeft()) | box(cells.topLeft() + across) | box(cells.topLeft() + down) |
           box(cells.bottomRight()) | box(cells.bottomRight() - across) | box(cells.bottomRight() - down);
}

QPoint Grid::cellAt(QPointF position) const
{
    if (kind == GridKind::HexFlat)
        return transposedGrid(*this).cellAt(position.transposed()).transposed();
    const auto inRow = [&](int row) {
        return QPoint(floorToCell(position.x() - rowShift(*this, row), cell.width()), row);
    };
    const QPoint found = inRow(floorToCell(position.y(), step().height()));
    if (kind == GridKind::Square)
        return found;
    const QPolygonF corners = outline(found);
    const QPointF tip = corners[0];
    const QPointF shoulder = position.x() < tip.x() ? corners[5] : corners[1];
    const bool aboveEdge = (position.y() - tip.y()) * std::abs(shoulder.x() - tip.x()) <
                           (shoulder.y() - tip.y()) * std::abs(position.x() - tip.x());
    return aboveEdge ? inRow(found.y() - 1) : found;
}

QRect Grid::cellsIn(const QRectF &area) const
{
    const QSize apart = step();
    const int slack = isHex() ? 1 : 0;
    const QPoint first(floorToCell(area.left(), apart.width()) - slack,
                       floorToCell(area.top(), apart.height()) - slack);
    const QPoint last(floorToCell(area.right(), apart.width()), floorToCell(area.bottom(), apart.height()));
    return QRect(first, last) & QRect({}, size);
}

QVarLengthArray<QPoint, 6> Grid::neighbours(QPoint at) const
{
    const int x = at.x();
    const int y = at.y();
    if (kind == GridKind::Square)
        return {{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}};
    if (kind == GridKind::HexPointy) {
        const int right = x + (y & 1);
        return {{right, y - 1}, {x + 1, y}, {right, y + 1}, {right - 1, y + 1}, {x - 1, y}, {right - 1, y - 1}};
    }
    const int lower = y + (x & 1);
    return {{x - 1, lower - 1}, {x, y - 1}, {x + 1, lower - 1}, {x + 1, lower}, {x, y + 1}, {x - 1, lower}};
}

int Grid::distance(QPoint from, QPoint to) const
{
    if (kind == GridKind::HexFlat)
        return transposedGrid(*this).distance(from.transposed(), to.transposed());
    const QPoint delta = isHex() ? toAxial(to) - toAxial(from) : to - from;
    return std::max({std::abs(delta.x()), std::abs(delta.y()), isHex() ? std::abs(delta.x() + delta.y()) : 0});
}

std::vector<QPoint> Grid::line(QPoint from, QPoint to) const
{
    if (kind == GridKind::HexFlat) {
        std::vector<QPoint> cells = transposedGrid(*this).line(from.transposed(), to.transposed());
        for (QPoint &each : cells)
            each = each.transposed();
        return cells;
    }
    const int steps = distance(from, to);
    // Nudged off the edges between cells, so that ties all fall one way.
    const QPointF start = QPointF(isHex() ? toAxial(from) : from) + QPointF(1e-6, 2e-6);
    const QPointF delta = isHex() ? toAxial(to) - toAxial(from) : to - from;
    std::vector<QPoint> cells{from};
    for (int done = 1; done <= steps; ++done) {
        const QPointF point = start + delta * done / steps;
        cells.push_back(isHex() ? nearestHex(point) : point.toPoint());
    }
    return cells;
}

bool Grid::keepsLines(QPoint offset) const
{
    return !isHex() || ((kind == GridKind::HexPointy ? offset.y() : offset.x()) & 1) == 0;
}

QPoint Grid::moved(QPoint at, QPoint from, QPoint to) const
{
    if (kind == GridKind::HexFlat)
        return transposedGrid(*this).moved(at.transposed(), from.transposed(), to.transposed()).transposed();
    return isHex() ? fromAxial(toAxial(at) + toAxial(to) - toAxial(from)) : at + to - from;
}

QPoint Grid::turnedHex(QPoint at, QPoint pivot, bool clockwise) const
{
    if (kind == GridKind::HexFlat)
        return transposedGrid(*this).turnedHex(at.transposed(), pivot.transposed(), !clockwise).transposed();
    const QPoint arm = toAxial(at) - toAxial(pivot);
    const int both = arm.x() + arm.y();
    return fromAxial(toAxial(pivot) + (clockwise ? QPoint(-arm.y(), both) : QPoint(both, -arm.x())));
}

QPoint Grid::reflected(QPoint at, Qt::Orientation direction, int axis) const
{
    // Twice the way to the axis is `axis` - 2 * halfSteps in half steps, and so half of that in cells.
    const int way = axis / 2 - halfSteps(*this, at, direction);
    return at + (direction == Qt::Horizontal ? QPoint(way, 0) : QPoint(0, way));
}

int Grid::axisOf(const CellSet &cells, Qt::Orientation direction) const
{
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    for (const Span &span : cells.spans()) {
        // A flat hex's neighbour in the row lies higher or lower.
        for (const int x : {span.left, std::min(span.left + 1, span.right - 1), span.right - 1}) {
            first = std::min(first, halfSteps(*this, {x, span.y}, direction));
            last = std::max(last, halfSteps(*this, {x, span.y}, direction));
        }
    }
    const int middle = cells.isEmpty() ? 0 : first + last;
    const int spacing = axisSpacing(*this, direction);
    // Halfway between two axes, always take the same of each pair, or flipping twice would shift the cells.
    return middle % spacing == 0 ? middle : (middle + spacing) & -(2 * spacing);
}

int Grid::middleAxis(Qt::Orientation direction) const
{
    const int last = (direction == Qt::Horizontal ? size.width() : size.height()) - 1;
    return (2 * last) & -axisSpacing(*this, direction);
}

} // namespace tw
