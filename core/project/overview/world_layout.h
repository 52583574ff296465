#pragma once

#include "core/grid/grid.h"
#include "core/project/project_file.h"

namespace tw {

/// Where a project's levels lie in one picture. Those that the world does not place wait in rows below it.
class WorldLayout {
public:
    struct Spot {
        QString name;
        QString path;
        QRect cells;
        bool isPlaced = false;
    };

    WorldLayout() = default;
    /// Each of `levels` comes with its size in `cells`. The grid's own size is not used.
    WorldLayout(const Project &project, std::vector<Spot> levels, const Grid &grid);

    [[nodiscard]] const std::vector<Spot> &spots() const { return m_spots; }
    [[nodiscard]] const Grid &grid() const { return m_grid; }
    /// -1 if no level has this file.
    [[nodiscard]] int indexOf(const QString &path) const;

    /// The box of a level's picture, and the shape of its cells within that.
    [[nodiscard]] QRectF boxOf(const QRect &cells) const;
    [[nodiscard]] QPolygonF outlineOf(const QRect &cells) const;
    [[nodiscard]] QRectF bounds() const { return m_bounds; }

    void moveSpot(int index, QPoint corner);
    /// `offset`, changed so that `cells` moved by it line up with the edges of placed levels within `reach` cells.
    /// The spots in `moving`, which is ascending, do not count.
    [[nodiscard]] QPoint snapped(const QRect &cells, QPoint offset, int reach, const std::vector<int> &moving) const;
    /// The nearest offset that leaves pushed lines pushed.
    [[nodiscard]] QPoint onLattice(QPoint offset) const;
    /// Pairs of placed spots, the earlier first.
    [[nodiscard]] std::vector<std::pair<int, int>> overlaps() const;

private:
    void lineUpTheRest(const QRect &placed);

    std::vector<Spot> m_spots;
    Grid m_grid;
    QRectF m_bounds;
};

} // namespace tw
