#include "core/grid/projection.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

int floorToCell(double position, double step = 1)
{
    constexpr double farthest = 1 << 24;
    return static_cast<int>(std::clamp(std::floor(position / step), -farthest, farthest));
}

} // namespace

/// Pushed columns are pushed rows with the axes swapped, so only those are worked out.
Projection Projection::withRowsPushed() const
{
    const GridKind kind = style.shape() == CellShape::Hexagon ? GridKind::HexPointy : GridKind::Staggered;
    return {{kind, style.stagger, style.side}, cell.transposed(), size.transposed()};
}

QSize Projection::step() const
{
    const auto between = [this](int length) {
        if (style.shape() == CellShape::Diamond)
            return std::max(1, length / 2);
        return std::max(1, style.side ? (length + std::min(*style.side, length)) / 2 : length * 3 / 4);
    };
    return {style.pushedLines() == PushedLines::Columns ? between(cell.width()) : cell.width(),
            style.pushedLines() == PushedLines::Rows ? between(cell.height()) : cell.height()};
}

qint64 Projection::pictureWidth() const
{
    return static_cast<qint64>(pictureRect().width());
}

qint64 Projection::pictureHeight() const
{
    return static_cast<qint64>(pictureRect().height());
}

QRectF Projection::pictureRect() const
{
    QPointF end = boundsOf(QRect({}, size)).bottomRight();
    // Where the slopes beside a given side cannot be equal, Tiled leaves out the odd pixel.
    if (style.side && style.shape() == CellShape::Hexagon && !size.isEmpty()) {
        const bool columns = style.pushedLines() == PushedLines::Columns;
        (columns ? end.rx() : end.ry()) -= std::max(0, (columns ? cell.width() : cell.height()) - *style.side) % 2;
    }
    return {QPointF(), end};
}

QPointF Projection::project(QPointF place) const
{
    if (isSlanted())
        return {(place.x() - place.y() + size.height()) * cell.width() / 2,
                (place.x() + place.y()) * cell.height() / 2};
    const QSizeF apart = step();
    const QSizeF inset = (QSizeF(cell) - apart) / 2;
    return {place.x() * apart.width() + inset.width(), place.y() * apart.height() + inset.height()};
}

QPointF Projection::unproject(QPointF position) const
{
    if (isSlanted()) {
        const double across = position.x() / cell.width() - size.height() / 2.0;
        const double down = position.y() / cell.height();
        return {down + across, down - across};
    }
    const QSizeF apart = step();
    const QSizeF inset = (QSizeF(cell) - apart) / 2;
    return {(position.x() - inset.width()) / apart.width(), (position.y() - inset.height()) / apart.height()};
}

QPointF Projection::pushAt(QPointF place) const
{
    if (style.pushedLines() == PushedLines::Rows)
        return QPoint(style.pushOf(floorToCell(place.y())) * (cell.width() / 2), 0);
    if (style.pushedLines() == PushedLines::Columns)
        return QPoint(0, style.pushOf(floorToCell(place.x())) * (cell.height() / 2));
    return {};
}

QPointF Projection::pointAt(QPointF place) const
{
    return project(place) + pushAt(place);
}

QPointF Projection::placeAt(QPointF position) const
{
    return unproject(position - pushAt(unproject(position)));
}

QRectF Projection::objectBox(const QRectF &cells) const
{
    const QSizeF pixels(cells.width() * cell.width(), cells.height() * cell.height());
    // On a slant it stands on its lowest corner.
    if (isSlanted())
        return {project(cells.bottomRight()) - QPointF(pixels.width() / 2, pixels.height()), pixels};
    return {pointAt(cells.topLeft() + QPointF(0.5, 0.5)) - QPointF(cell.width(), cell.height()) / 2, pixels};
}

QRectF Projection::cellsOfBox(const QRectF &pixels) const
{
    const QSizeF cells(pixels.width() / cell.width(), pixels.height() / cell.height());
    if (isSlanted())
        return {unproject({pixels.center().x(), pixels.bottom()}) - QPointF(cells.width(), cells.height()), cells};
    return {placeAt(pixels.topLeft() + QPointF(cell.width(), cell.height()) / 2) - QPointF(0.5, 0.5), cells};
}

QPointF Projection::shapedCorner(QPoint at) const
{
    if (isSlanted()) {
        const QPointF top = project(at);
        return {std::floor(top.x() - cell.width() / 2.0), std::floor(top.y())};
    }
    const QSizeF apart = step();
    return QPointF(at.x() * apart.width(), at.y() * apart.height()) + pushAt(at);
}

QPolygonF Projection::outline(QPoint at) const
{
    if (style.pushedLines() == PushedLines::None)
        return QPolygonF(
            {project(at), project(at + QPoint(1, 0)), project(at + QPoint(1, 1)), project(at + QPoint(0, 1))});
    if (style.pushedLines() == PushedLines::Columns) {
        QPolygonF corners = withRowsPushed().outline(at.transposed());
        for (QPointF &each : corners)
            each = each.transposed();
        std::ranges::reverse(corners);
        return corners;
    }
    const QRectF r = box(at);
    // A tip points at the seam between two cells of the next line, which is off centre when the size is odd.
    const double tip = r.left() + ((cell.width() + style.pushOf(at.y())) >> 1);
    const int apart = step().height();
    const int slope = style.shape() == CellShape::Diamond ? apart : std::min(cell.height() - apart, apart);
    const double upper = r.top() + slope;
    const double lower = r.top() + apart;
    if (style.shape() == CellShape::Diamond)
        return QPolygonF({{tip, r.top()}, {r.right(), lower}, {tip, lower + slope}, {r.left(), lower}});
    return QPolygonF({{tip, r.top()},
                      {r.right(), upper},
                      {r.right(), lower},
                      {tip, lower + slope},
                      {r.left(), lower},
                      {r.left(), upper}});
}

QRectF Projection::boundsOf(const QRect &cells) const
{
    if (cells.isEmpty())
        return {};
    const QRectF ends = box(cells.topLeft()) | box(cells.bottomRight());
    if (style.pushedLines() == PushedLines::None)
        return ends | box(cells.topRight()) | box(cells.bottomLeft());
    // One of the two cells beside each corner is pushed the other way.
    const QPoint across(std::min(1, cells.width() - 1), 0);
    const QPoint down(0, std::min(1, cells.height() - 1));
    return ends | box(cells.topLeft() + across) | box(cells.topLeft() + down) | box(cells.bottomRight() - across) |
           box(cells.bottomRight() - down);
}

QPoint Projection::cellAt(QPointF position) const
{
    if (style.pushedLines() == PushedLines::None) {
        const QPointF place = unproject(position);
        return {floorToCell(place.x()), floorToCell(place.y())};
    }
    if (style.pushedLines() == PushedLines::Columns)
        return withRowsPushed().cellAt(position.transposed()).transposed();
    const auto inRow = [&](int row) {
        return QPoint(floorToCell(position.x() - pushAt(QPoint(0, row)).x(), cell.width()), row);
    };
    const QPoint found = inRow(floorToCell(position.y(), step().height()));
    const QPolygonF corners = outline(found);
    const QPointF tip = corners[0];
    const QPointF shoulder = position.x() < tip.x() ? corners.last() : corners[1];
    const bool aboveEdge = (position.y() - tip.y()) * std::abs(shoulder.x() - tip.x()) <
                           (shoulder.y() - tip.y()) * std::abs(position.x() - tip.x());
    return aboveEdge ? inRow(found.y() - 1) : found;
}

QRect Projection::cellsIn(const QRectF &area) const
{
    if (isSlanted())
        return cellsTouching(area).bounds();
    const QSize apart = step();
    const auto first = [this](double position, int length, int distance) {
        return fillsBoxes()
                   ? floorToCell(position, distance)
                   : std::min(floorToCell(position, distance) - 1, floorToCell(position - length, distance) + 1);
    };
    return QRect(QPoint(first(area.left(), cell.width(), apart.width()),
                        first(area.top(), cell.height(), apart.height())),
                 QPoint(floorToCell(area.right(), apart.width()), floorToCell(area.bottom(), apart.height()))) &
           QRect({}, size);
}

CellSet Projection::cellsTouching(const QRectF &area) const
{
    if (!isSlanted())
        return CellSet(cellsIn(area));
    // The ranges of x + y and of x - y. Boxes are rounded down, which the extra pixel makes up for.
    const int firstSum = floorToCell(area.top(), cell.height() / 2.0) - 1;
    const int lastSum = floorToCell(area.bottom() + 1, cell.height() / 2.0);
    const int firstDifference = floorToCell(area.left(), cell.width() / 2.0) - size.height();
    const int lastDifference = floorToCell(area.right() + 1, cell.width() / 2.0) - size.height() + 1;
    std::vector<Span> spans;
    const int lastRow = std::min(size.height() - 1, (lastSum - firstDifference) / 2);
    for (int y = std::max(0, (firstSum - lastDifference) / 2); y <= lastRow; ++y)
        spans.push_back({y, std::max({0, firstSum - y, firstDifference + y}),
                         std::min({size.width() - 1, lastSum - y, lastDifference + y}) + 1});
    return CellSet(std::move(spans));
}

qint64 Projection::drawingRank(QPoint at) const
{
    qint64 line = at.y();
    if (isSlanted())
        line += at.x();
    else if (style.pushedLines() == PushedLines::Columns)
        line = 2 * line + style.pushOf(at.x());
    return line * (1 << 20) + at.x();
}

bool Projection::drawsInReadingOrder() const
{
    return !isSlanted() && style.pushedLines() != PushedLines::Columns;
}

} // namespace tw
