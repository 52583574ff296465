#include "core/tile/alignment.h"

#include <algorithm>

namespace tw {
namespace {

QRect visibleBoxOf(const Tile &tile, TileArt &art, int row)
{
    const QRect box = art.place(tile.elements[row], {}).bounds();
    return box.isEmpty() ? QRect(tile.elements[row].position, QSize(1, 1)) : box;
}

/// Not QRect::center(), whose rounding depends on the sign.
QPoint edgePoint(const QRect &box, Qt::AlignmentFlag edge)
{
    switch (edge) {
    case Qt::AlignLeft:
        return {box.left(), 0};
    case Qt::AlignHCenter:
        return {box.left() + box.width() / 2, 0};
    case Qt::AlignRight:
        return {box.right(), 0};
    case Qt::AlignTop:
        return {0, box.top()};
    case Qt::AlignVCenter:
        return {0, box.top() + box.height() / 2};
    default:
        return {0, box.bottom()};
    }
}

} // namespace

void alignElements(Tile &tile, TileArt &art, const ElementRows &rows, Qt::AlignmentFlag edge)
{
    QRect all;
    for (const int row : rows)
        all |= visibleBoxOf(tile, art, row);
    for (const int row : rows)
        moveElements(tile, {row}, edgePoint(all, edge) - edgePoint(visibleBoxOf(tile, art, row), edge));
}

void distributeElements(Tile &tile, TileArt &art, const ElementRows &rows, Qt::Orientation direction)
{
    const bool across = direction == Qt::Horizontal;
    std::vector<std::pair<int, int>> centres;
    for (const int row : rows) {
        const QPoint centre = edgePoint(visibleBoxOf(tile, art, row), across ? Qt::AlignHCenter : Qt::AlignVCenter);
        centres.emplace_back(centre.x() + centre.y(), row);
    }
    std::ranges::sort(centres);
    for (qint64 place = 1; place + 1 < std::ssize(centres); ++place) {
        const qint64 span = centres.back().first - centres.front().first;
        const int by =
            static_cast<int>(centres.front().first + span * place / (std::ssize(centres) - 1) - centres[place].first);
        moveElements(tile, {centres[place].second}, across ? QPoint(by, 0) : QPoint(0, by));
    }
}

} // namespace tw
