#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/grid_kind.h"

#include <QVarLengthArray>

#include <array>
#include <vector>

namespace tw {

/// Which cells touch, and how shapes move and turn, with no pixels. Cells outside the level have neighbours too.
class Topology {
public:
    explicit Topology(const GridStyle &style = {}) : m_style(style.kind, style.stagger) {}

    /// 4 or 6.
    [[nodiscard]] int sides() const { return m_style.shape() == CellShape::Hexagon ? 6 : 4; }
    /// Whether cells touch as the pixels of the image do, so that a shape can be moved and turned as a picture.
    [[nodiscard]] bool followsImage() const { return m_style.pushedLines() == PushedLines::None; }

    /// Clockwise, from the one above or else the one above and to the right.
    [[nodiscard]] QVarLengthArray<QPoint, 6> neighbours(QPoint at) const;
    /// North, east, south and west, then the corner after each, for art that was made for four sides. A hex has those
    /// of its pixel in the image.
    [[nodiscard]] std::array<QPoint, 8> surroundings(QPoint at) const;
    /// How many columns and rows away those may be.
    [[nodiscard]] int surroundingsReach() const { return sides() == 4 && !followsImage() ? 2 : 1; }

    /// The number of steps between two cells, where cells of four sides allow diagonal ones.
    [[nodiscard]] int distance(QPoint from, QPoint to) const;
    /// Both ends included, without gaps.
    [[nodiscard]] std::vector<QPoint> line(QPoint from, QPoint to) const;

    /// Coordinates in which every cell has its neighbours at the same offsets.
    [[nodiscard]] QPoint toLattice(QPoint at) const;
    [[nodiscard]] QPoint fromLattice(QPoint lattice) const;

    /// Whether adding this offset to every cell keeps a shape, as it does unless pushed lines become the others.
    [[nodiscard]] bool keepsLines(QPoint offset) const;
    /// Where a cell goes under the step that takes `from` to `to`.
    [[nodiscard]] QPoint moved(QPoint at, QPoint from, QPoint to) const;
    /// Turned by one side about `pivot`.
    [[nodiscard]] QPoint turned(QPoint at, QPoint pivot, bool clockwise) const;
    /// The cell nearest to the centre of gravity of some cells.
    [[nodiscard]] QPoint balancePoint(const CellSet &cells) const;
    /// A cell's mirror image. An axis is in quarters of a step from the centre of a cell (0, 0) that is not pushed.
    [[nodiscard]] QPoint reflected(QPoint at, Qt::Orientation direction, int axis) const;
    /// The nearest axis to the middle of some cells that takes cells to cells. It is that of their mirror image too.
    [[nodiscard]] int axisOf(const CellSet &cells, Qt::Orientation direction) const;
    /// That of a level of this size. Pushed cells along one edge may have no mirror image inside it.
    [[nodiscard]] int middleAxisOf(QSize level, Qt::Orientation direction) const;

    bool operator==(const Topology &) const = default;

private:
    [[nodiscard]] bool isTransposed() const { return m_style.pushedLines() == PushedLines::Columns; }
    [[nodiscard]] QPoint nearestCell(QPointF lattice) const;
    [[nodiscard]] int halfSteps(QPoint at, Qt::Orientation direction) const;
    [[nodiscard]] int axisSpacing(Qt::Orientation direction) const;

    GridStyle m_style;
};

} // namespace tw
