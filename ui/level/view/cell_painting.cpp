#include "ui/level/view/cell_painting.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace tw {
namespace {

// On pushed lines, cells have their shape from this size on screen, are boxes from the next, and a square grid below.
constexpr double smallestOutline = 12;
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

/// The same where rows run at a slant. From afar it reads only some of the rows and columns, always the same ones.
void paintSlanted(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows)
{
    const QTransform toDevice = view.toScreen * QTransform::fromScale(view.pixelRatio, view.pixelRatio);
    const QRect target = toDevice.mapRect(grid.boundsOf(cells) & view.exposed).toAlignedRect();
    if (target.isEmpty())
        return;
    const int shift = std::clamp(static_cast<int>(std::log2(2 / (cellOnScreen(grid, view) * view.pixelRatio))), 0, 16);
    const QRect kept(QPoint(cells.left() >> shift, cells.top() >> shift),
                     QPoint(cells.right() >> shift, cells.bottom() >> shift));
    const QPoint first(kept.left() << shift, kept.top() << shift);
    std::vector<QRgb> row(cells.right() + 1 - first.x());
    std::vector<QRgb> colors;
    for (int y = first.y(); y <= cells.bottom(); y += 1 << shift) {
        std::ranges::fill(row, 0);
        rows(y, first.x(), row);
        for (size_t x = 0; x < row.size(); x += size_t{1} << shift)
            colors.push_back(qPremultiply(row[x]));
    }
    const QPointF origin = toDevice.map(grid.project({0, 0}));
    const QSizeF size = QSizeF(grid.cell) * toDevice.m11();
    QImage image(target.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < target.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        const double down = (target.top() + y + 0.5 - origin.y()) / size.height();
        for (int x = 0; x < target.width(); ++x) {
            const double across = (target.left() + x + 0.5 - origin.x()) / size.width();
            const QPoint cell(qFloor(down + across), qFloor(down - across));
            const QPoint at = QPoint(cell.x() >> shift, cell.y() >> shift) - kept.topLeft();
            line[x] = cells.contains(cell) ? colors[at.y() * kept.width() + at.x()] : 0;
        }
    }
    image.setDevicePixelRatio(view.pixelRatio);
    painter.resetTransform();
    painter.drawImage(QPointF(target.topLeft()) / view.pixelRatio, image);
}

void paintByOutline(QPainter &painter, const View &view, const Grid &grid, const QRect &cells, const ColorRows &rows)
{
    const bool asOutlines = cellOnScreen(grid, view) >= smallestOutline;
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
            if (asOutlines) {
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

QPainterPath edgeByEdgeOutline(const Grid &grid, const CellSet &visible, const CellSet &all)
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
    const auto corner = [&grid](int x, int y) { return grid.project(QPoint(x, y)); };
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
    if (grid.followsImage()) {
        const auto corner = [&grid](int x, int y) { return grid.project(QPoint(x, y)); };
        for (int x = std::max(cells.left(), 1); x <= cells.right(); ++x)
            lines << QLineF(corner(x, cells.top()), corner(x, cells.bottom() + 1));
        for (int y = std::max(cells.top(), 1); y <= cells.bottom(); ++y)
            lines << QLineF(corner(cells.left(), y), corner(cells.right() + 1, y));
        return lines;
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            // The other edges belong to the neighbours.
            const QPolygonF corners = grid.outline({x, y});
            for (int edge = 0; edge < grid.sides() / 2; ++edge) {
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
    if (grid.isSlanted())
        paintSlanted(painter, view, grid, visible, rows);
    else if (!grid.followsImage() && cellOnScreen(grid, view) >= smallestBrick)
        paintByOutline(painter, view, grid, visible, rows);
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
    if (!grid.followsImage() && cellOnScreen(grid, view) >= smallestOutline)
        return edgeByEdgeOutline(grid, cells.clipped(visible), cells);
    return squareOutline(grid, cells.clipped(visible));
}

void paintGridLines(QPainter &painter, const View &view, const Grid &grid)
{
    if (cellOnScreen(grid, view) < (grid.followsImage() ? 7 : smallestOutline))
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
