#include "ui/level/view/cell_painting.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace tw {
namespace {

// Hexes are drawn as such from this size on screen, as shifted boxes from the next, and as a square grid below that.
constexpr double smallestHexagon = 12;
constexpr double smallestBrick = 4;

/// Looks up the cell under each device pixel, so that a partial repaint gives the same pixels as a whole one.
void paintByPixel(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows)
{
    const QTransform toDevice = view.toScreen * QTransform::fromScale(view.pixelRatio, view.pixelRatio);
    const QRect target = toDevice.mapRect(grid.boundsOf(cells) & view.exposed).toAlignedRect();
    if (target.isEmpty())
        return;
    const QSizeF step = QSizeF(grid.step()) * toDevice.m11();
    const auto cellOf = [](int pixel, double origin, double size) {
        return static_cast<int>(std::floor((pixel + 0.5 - origin) / size));
    };
    std::vector<int> columns(target.width());
    for (int x = 0; x < target.width(); ++x) {
        const int column = cellOf(target.left() + x, toDevice.dx(), step.width()) - cells.left();
        columns[x] = column >= 0 && column < cells.width() ? column : cells.width();
    }
    QImage image(target.size(), QImage::Format_ARGB32_Premultiplied);
    std::vector<QRgb> colors(cells.width() + 1);
    std::optional<int> previous;
    for (int y = 0; y < target.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        const int row = cellOf(target.top() + y, toDevice.dy(), step.height());
        if (std::exchange(previous, row) == row) {
            std::copy_n(line - target.width(), target.width(), line);
            continue;
        }
        std::ranges::fill(colors, 0);
        if (row >= cells.top() && row <= cells.bottom())
            rows(row, cells.left(), std::span(colors).first(cells.width()));
        for (const int column : columns)
            *line++ = qAlpha(colors[column]) == 255 ? colors[column] : qPremultiply(colors[column]);
    }
    image.setDevicePixelRatio(view.pixelRatio);
    painter.resetTransform();
    painter.drawImage(QPointF(target.topLeft()) / view.pixelRatio, image);
}

void paintByHex(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows)
{
    const bool asHexagons = cellOnScreen(grid, view) >= smallestHexagon;
    const QSizeF inset = QSizeF(grid.cell - grid.step()) / 2;
    std::vector<QRgb> colors(cells.width());
    painter.setPen(Qt::NoPen);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        std::ranges::fill(colors, 0);
        rows(y, cells.left(), colors);
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QColor color = QColor::fromRgba(colors[x - cells.left()]);
            if (color.alpha() == 0)
                continue;
            if (asHexagons) {
                painter.setBrush(color);
                painter.drawConvexPolygon(grid.outline({x, y}));
            } else {
                painter.fillRect(
                    grid.box({x, y}).adjusted(inset.width(), inset.height(), -inset.width(), -inset.height()), color);
            }
        }
    }
}

void addLine(QPainterPath &path, QPointF from, QPointF to)
{
    path.moveTo(from);
    path.lineTo(to);
}

QPainterPath hexOutline(const Grid &grid, const CellSet &visible, const CellSet &all)
{
    QPainterPath path;
    for (const Span &span : visible.spans()) {
        for (int x = span.left; x < span.right; ++x) {
            const auto neighbours = grid.neighbours({x, span.y});
            for (int edge = 0; edge < neighbours.size(); ++edge) {
                if (all.contains(neighbours[edge]))
                    continue;
                const QPolygonF corners = grid.outline({x, span.y});
                addLine(path, corners[edge], corners[(edge + 1) % corners.size()]);
            }
        }
    }
    return path;
}

QPainterPath squareOutline(const Grid &grid, const CellSet &cells)
{
    const auto corner = [step = QSizeF(grid.step())](int x, int y) {
        return QPointF(x * step.width(), y * step.height());
    };
    QPainterPath path;
    for (const int below : {0, 1}) {
        const CellSet border = cells.subtracted(cells.translated({0, 1 - 2 * below}));
        for (const Span &span : border.spans())
            addLine(path, corner(span.left, span.y + below), corner(span.right, span.y + below));
    }
    // As a set with its axes swapped, which joins the upright edges into long lines.
    std::vector<Span> upright;
    for (const Span &span : cells.spans()) {
        upright.push_back({span.left, span.y, span.y + 1});
        upright.push_back({span.right, span.y, span.y + 1});
    }
    const CellSet joined(std::move(upright));
    for (const Span &edge : joined.spans())
        addLine(path, corner(edge.y, edge.left), corner(edge.y, edge.right));
    return path;
}

QList<QLineF> gridLines(const Grid &grid, const QRect &cells)
{
    QList<QLineF> lines;
    if (!grid.isHex()) {
        const QRectF area = grid.boundsOf(cells);
        for (int x = std::max(cells.left(), 1); x <= cells.right(); ++x)
            lines << QLineF(grid.box({x, 0}).left(), area.top(), grid.box({x, 0}).left(), area.bottom());
        for (int y = std::max(cells.top(), 1); y <= cells.bottom(); ++y)
            lines << QLineF(area.left(), grid.box({0, y}).top(), area.right(), grid.box({0, y}).top());
        return lines;
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            // The other three edges belong to the neighbours.
            const QPolygonF corners = grid.outline({x, y});
            for (int edge = 0; edge < 3; ++edge) {
                if (grid.contains(grid.neighbours({x, y})[edge]))
                    lines << QLineF(corners[edge], corners[edge + 1]);
            }
        }
    }
    return lines;
}

} // namespace

double cellOnScreen(const Grid &grid, const View &view)
{
    return std::min(grid.cell.width(), grid.cell.height()) * view.zoom;
}

QRect exposedCells(const Grid &grid, const View &view)
{
    const double margin = 4 / view.zoom;
    return grid.cellsIn(view.exposed.adjusted(-margin, -margin, margin, margin));
}

void paintCellColors(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows)
{
    const QRect visible = cells & exposedCells(grid, view);
    if (visible.isEmpty())
        return;
    painter.save();
    if (grid.isHex() && cellOnScreen(grid, view) >= smallestBrick)
        paintByHex(painter, view, grid, visible, rows);
    else
        paintByPixel(painter, view, grid, visible, rows);
    painter.restore();
}

void paintLevelColors(QPainter &painter, const View &view, const Grid &grid, const CellImage &level)
{
    paintCellColors(painter, view, grid, level.cells.rect(), [&level](int y, int left, std::span<QRgb> colors) {
        level.cells.forEachRun(y, left, left + static_cast<int>(colors.size()), [&](Sample sample, int from, int to) {
            std::fill(colors.begin() + (from - left), colors.begin() + (to - left), level.info.colorOf(sample));
        });
    });
}

void fillCells(QPainter &painter, const View &view, const Grid &grid, const CellSet &cells, QRgb color)
{
    paintCellColors(painter, view, grid, cells.bounds(), [&](int y, int left, std::span<QRgb> colors) {
        for (const Span &span : cells.rows(y, y)) {
            const auto clamped = [&](int x) {
                return colors.begin() + std::clamp<qsizetype>(x - left, 0, std::ssize(colors));
            };
            std::fill(clamped(span.left), clamped(span.right), color);
        }
    });
}

QPainterPath cellOutline(const View &view, const Grid &grid, const CellSet &cells)
{
    // Past this many pieces an outline is a blur that takes long to draw, and its bounding box stands in.
    constexpr size_t mostSpans = 20'000;
    const QRect visible = exposedCells(grid, view);
    if (cells.spans().size() > mostSpans && cellOnScreen(grid, view) < smallestBrick)
        return squareOutline(grid, CellSet(cells.bounds() & visible));
    if (grid.isHex() && cellOnScreen(grid, view) >= smallestHexagon)
        return hexOutline(grid, cells.clipped(visible), cells);
    return squareOutline(grid, cells.clipped(visible));
}

void paintGridLines(QPainter &painter, const View &view, const Grid &grid)
{
    if (cellOnScreen(grid, view) < (grid.isHex() ? smallestHexagon : 7))
        return;
    QList<QLineF> lines = gridLines(grid, exposedCells(grid, view));
    const auto snapped = [&view](QPointF point) {
        return (QPointF((view.toScreen.map(point) * view.pixelRatio).toPoint()) + QPointF(0.5, 0.5)) / view.pixelRatio;
    };
    for (QLineF &line : lines)
        line = {snapped(line.p1()), snapped(line.p2())};
    painter.save();
    painter.resetTransform();
    // Under a rectangular clip Qt sets the pixels of thin lines directly; otherwise it hands them to other threads.
    painter.setClipRect(view.toScreen.mapRect(view.exposed).toAlignedRect());
    painter.setPen(QPen(QColor(255, 255, 255, 34), 0));
    painter.drawLines(lines);
    painter.translate(-1 / view.pixelRatio, -1 / view.pixelRatio);
    painter.setPen(QPen(QColor(0, 0, 0, 40), 0));
    painter.drawLines(lines);
    painter.restore();
}

} // namespace tw
