#include "core/project/overview/world_layout.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace tw {

WorldLayout::WorldLayout(const Project &project, std::vector<Spot> levels, const Grid &grid)
    : m_spots(std::move(levels)), m_grid(grid.style, grid.cell)
{
    QHash<QString, QPoint> corners;
    for (const WorldPosition &position : project.world)
        corners.insert(position.name, position.cell);
    QRect placed;
    for (Spot &spot : m_spots) {
        spot.isPlaced = corners.contains(spot.name);
        if (spot.isPlaced) {
            spot.cells.moveTo(corners.value(spot.name));
            placed |= spot.cells;
        }
    }
    lineUpTheRest(placed);
    for (const Spot &spot : m_spots)
        m_bounds |= boxOf(spot.cells);
}

void WorldLayout::lineUpTheRest(const QRect &placed)
{
    double area = 0;
    int count = 0;
    for (const Spot &spot : m_spots) {
        area += spot.isPlaced ? 0 : 1.0 * spot.cells.width() * spot.cells.height();
        count += spot.isPlaced ? 0 : 1;
    }
    if (count == 0)
        return;
    const int gap = std::max(2, qRound(std::sqrt(area / count) / 6));
    const int right = placed.left() + std::max(placed.width(), qRound(std::sqrt(area * 2.2)));
    QPoint next(placed.left(), placed.isNull() ? 0 : placed.bottom() + 3 * gap);
    int rowHeight = 0;
    for (Spot &spot : m_spots) {
        if (spot.isPlaced)
            continue;
        if (rowHeight > 0 && next.x() + spot.cells.width() > right)
            next = {placed.left(), next.y() + std::exchange(rowHeight, 0) + gap};
        spot.cells.moveTo(onLattice(next));
        next.rx() += spot.cells.width() + gap;
        rowHeight = std::max(rowHeight, spot.cells.height());
    }
}

int WorldLayout::indexOf(const QString &path) const
{
    const auto found = std::ranges::find(m_spots, path, &Spot::path);
    return found == m_spots.end() ? -1 : static_cast<int>(found - m_spots.begin());
}

QRectF WorldLayout::boxOf(const QRect &cells) const
{
    const Grid own(m_grid.style, m_grid.cell, cells.size());
    return own.pictureRect().translated(m_grid.corner(cells.topLeft()) - own.corner({0, 0}));
}

QPolygonF WorldLayout::outlineOf(const QRect &cells) const
{
    QPolygonF corners(m_grid.isSlanted() ? QRectF(cells) : boxOf(cells));
    if (m_grid.isSlanted())
        std::ranges::transform(corners, corners.begin(), [this](QPointF place) { return m_grid.project(place); });
    return corners;
}

void WorldLayout::moveSpot(int index, QPoint corner)
{
    m_spots[index].cells.moveTo(corner);
    m_spots[index].isPlaced = true;
}

QPoint WorldLayout::snapped(const QRect &cells, QPoint offset, int reach, const std::vector<int> &moving) const
{
    const QRect moved = cells.translated(offset);
    QPoint pull(reach + 1, reach + 1);
    const auto consider = [](int &best, int start, int length, int otherStart, int otherLength) {
        for (const int edge : {start, start + length}) {
            for (const int otherEdge : {otherStart, otherStart + otherLength})
                best = std::abs(otherEdge - edge) < std::abs(best) ? otherEdge - edge : best;
        }
    };
    for (int index = 0; index < std::ssize(m_spots); ++index) {
        const QRect &other = m_spots[index].cells;
        if (!m_spots[index].isPlaced || std::ranges::binary_search(moving, index) ||
            !moved.adjusted(-reach - 1, -reach - 1, reach + 1, reach + 1).intersects(other))
            continue;
        consider(pull.rx(), moved.x(), moved.width(), other.x(), other.width());
        consider(pull.ry(), moved.y(), moved.height(), other.y(), other.height());
    }
    return offset + QPoint(pull.x() > reach ? 0 : pull.x(), pull.y() > reach ? 0 : pull.y());
}

QPoint WorldLayout::onLattice(QPoint offset) const
{
    if (m_grid.keepsLines(offset))
        return offset;
    return offset - (m_grid.style.pushedLines() == PushedLines::Rows ? QPoint(0, 1) : QPoint(1, 0));
}

std::vector<std::pair<int, int>> WorldLayout::overlaps() const
{
    std::vector<std::pair<int, int>> pairs;
    for (int later = 0; later < std::ssize(m_spots); ++later) {
        for (int earlier = 0; m_spots[later].isPlaced && earlier < later; ++earlier) {
            if (m_spots[earlier].isPlaced && m_spots[earlier].cells.intersects(m_spots[later].cells))
                pairs.emplace_back(earlier, later);
        }
    }
    return pairs;
}

} // namespace tw
