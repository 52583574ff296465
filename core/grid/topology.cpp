#include "core/grid/topology.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw {
namespace {

constexpr std::array<QPoint, 8> fourSidesAndCorners{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
constexpr std::array<QPoint, 6> pointyHexSides{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<QPoint, 6> flatHexSides{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

} // namespace

// Hexes get axial coordinates. Staggered diamonds get those of an isometric grid.
QPoint Topology::toLattice(QPoint at) const
{
    if (followsImage())
        return at;
    const QPoint row = isTransposed() ? at.transposed() : at;
    const int slant = (row.y() + m_style.pushOf(0)) >> 1;
    if (sides() == 6)
        return isTransposed() ? QPoint(row.y(), row.x() - slant) : QPoint(row.x() - slant, row.y());
    const int back = slant - row.x();
    return {row.y() - back, isTransposed() ? -back : back};
}

QPoint Topology::fromLattice(QPoint lattice) const
{
    if (followsImage())
        return lattice;
    const QPoint axial = isTransposed() ? lattice.transposed() : lattice;
    const int back = sides() == 6 ? -axial.x() : lattice.y() * (isTransposed() ? -1 : 1);
    const int line = sides() == 6 ? axial.y() : lattice.x() + back;
    const QPoint row(((line + m_style.pushOf(0)) >> 1) - back, line);
    return isTransposed() ? row.transposed() : row;
}

QPoint Topology::nearestCell(QPointF lattice) const
{
    QPoint rounded = lattice.toPoint();
    if (sides() == 4)
        return fromLattice(rounded);
    const double third = -lattice.x() - lattice.y();
    const double offX = std::abs(rounded.x() - lattice.x());
    const double offY = std::abs(rounded.y() - lattice.y());
    const double offThird = std::abs(qRound(third) - third);
    if (offX > offY && offX > offThird)
        rounded.setX(-rounded.y() - qRound(third));
    else if (offY > offThird)
        rounded.setY(-rounded.x() - qRound(third));
    return fromLattice(rounded);
}

QVarLengthArray<QPoint, 6> Topology::neighbours(QPoint at) const
{
    const QPoint *steps = fourSidesAndCorners.data();
    if (sides() == 6)
        steps = isTransposed() ? flatHexSides.data() : pointyHexSides.data();
    const QPoint lattice = toLattice(at);
    QVarLengthArray<QPoint, 6> cells;
    for (const QPoint step : std::span(steps, sides()))
        cells.append(fromLattice(lattice + step));
    return cells;
}

std::array<QPoint, 8> Topology::surroundings(QPoint at) const
{
    std::array<QPoint, 8> cells = fourSidesAndCorners;
    for (QPoint &cell : cells)
        cell = sides() == 6 ? at + cell : fromLattice(toLattice(at) + cell);
    return cells;
}

int Topology::distance(QPoint from, QPoint to) const
{
    const QPoint delta = toLattice(to) - toLattice(from);
    return std::max({std::abs(delta.x()), std::abs(delta.y()), sides() == 6 ? std::abs(delta.x() + delta.y()) : 0});
}

std::vector<QPoint> Topology::line(QPoint from, QPoint to) const
{
    const int steps = distance(from, to);
    // Nudged off the edges between cells, so that ties all fall one way.
    const QPointF start = QPointF(toLattice(from)) + QPointF(1e-6, 2e-6);
    const QPointF delta = toLattice(to) - toLattice(from);
    std::vector<QPoint> cells{from};
    for (int done = 1; done <= steps; ++done)
        cells.push_back(nearestCell(start + delta * done / steps));
    return cells;
}

bool Topology::keepsLines(QPoint offset) const
{
    return followsImage() || ((isTransposed() ? offset.x() : offset.y()) & 1) == 0;
}

QPoint Topology::moved(QPoint at, QPoint from, QPoint to) const
{
    return fromLattice(toLattice(at) + toLattice(to) - toLattice(from));
}

QPoint Topology::turned(QPoint at, QPoint pivot, bool clockwise) const
{
    const QPoint arm = toLattice(at) - toLattice(pivot);
    const int skew = sides() == 6 ? 1 : 0;
    return fromLattice(toLattice(pivot) + (clockwise ? QPoint(-arm.y(), arm.x() + skew * arm.y())
                                                     : QPoint(arm.y() + skew * arm.x(), -arm.x())));
}

QPoint Topology::balancePoint(const CellSet &cells) const
{
    QPointF sum;
    for (const Span &span : cells.spans())
        for (int x = span.left; x < span.right; ++x)
            sum += toLattice({x, span.y});
    return nearestCell(sum / static_cast<double>(std::max<qint64>(1, cells.count())));
}

/// A cell's centre along one direction.
int Topology::halfSteps(QPoint at, Qt::Orientation direction) const
{
    if (direction == Qt::Horizontal)
        return 2 * at.x() + (m_style.pushedLines() == PushedLines::Rows ? m_style.pushOf(at.y()) : 0);
    return 2 * at.y() + (isTransposed() ? m_style.pushOf(at.x()) : 0);
}

/// Only an axis that is a multiple of this takes cells to cells: across pushed lines, it must run along one.
int Topology::axisSpacing(Qt::Orientation direction) const
{
    return m_style.pushedLines() == (direction == Qt::Vertical ? PushedLines::Rows : PushedLines::Columns) ? 4 : 2;
}

QPoint Topology::reflected(QPoint at, Qt::Orientation direction, int axis) const
{
    // Twice the way to the axis is `axis` - 2 * halfSteps in half steps, and so half of that in cells.
    const int way = axis / 2 - halfSteps(at, direction);
    return at + (direction == Qt::Horizontal ? QPoint(way, 0) : QPoint(0, way));
}

int Topology::axisOf(const CellSet &cells, Qt::Orientation direction) const
{
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    for (const Span &span : cells.spans()) {
        // Where columns are pushed, the next cell in the row lies higher or lower.
        for (const int x : {span.left, std::min(span.left + 1, span.right - 1), span.right - 1}) {
            first = std::min(first, halfSteps({x, span.y}, direction));
            last = std::max(last, halfSteps({x, span.y}, direction));
        }
    }
    const int middle = cells.isEmpty() ? 0 : first + last;
    const int spacing = axisSpacing(direction);
    // Halfway between two axes, always take the same of each pair, or flipping twice would shift the cells.
    return middle % spacing == 0 ? middle : (middle + spacing) & -(2 * spacing);
}

int Topology::middleAxisOf(QSize level, Qt::Orientation direction) const
{
    const int last = (direction == Qt::Horizontal ? level.width() : level.height()) - 1;
    return (2 * last) & -axisSpacing(direction);
}

} // namespace tw
