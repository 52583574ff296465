#include "ui/board/drawing/link_painting.h"

#include "ui/board/drawing/marks.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace tw {
namespace {

/// Past these, a frame takes too long and the picture is too dense to read.
constexpr size_t mostOutlinedRegions = 600;
constexpr size_t mostJoinedRegions = 150;
constexpr int mostDetailedLinks = 400;

QLineF lineBetweenSquares(const View &view, const BoardResult &result, int from, int to)
{
    return view.toScreen.map(
        QLineF(QRectF(result.squares[from].box).center(), QRectF(result.squares[to].box).center()));
}

void drawRegionOutlines(QPainter &painter, const View &view, const BoardResult &result, int square)
{
    if (const RegionShape *shape = result.shapeOf(result.squares[square])) {
        for (const QPolygon &outline : shape->outlines)
            painter.drawPolygon(view.toScreen.map(QPolygonF(outline)));
    }
}

} // namespace

void paintRegions(QPainter &painter, const View &view, const BoardDocument &document)
{
    const BoardResult &result = document.result();
    // By the whole view and not the exposed part, so that every repaint decides alike.
    const QRect inView = view.toScreen.inverted().mapRect(QRectF(painter.viewport())).toAlignedRect();
    std::vector<int> shown;
    std::vector<int> selected;
    for (int square = 0; square < std::ssize(result.squares); ++square) {
        const RegionShape *shape = result.shapeOf(result.squares[square]);
        if (!inView.intersects(shape != nullptr ? shape->bounds : result.squares[square].box))
            continue;
        shown.push_back(square);
        if (document.isSelected(square) && selected.size() < mostJoinedRegions)
            selected.push_back(square);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(markInk, 0));
    for (const int square : shown.size() <= mostOutlinedRegions ? shown : std::vector<int>())
        drawRegionOutlines(painter, view, result, square);
    painter.setPen(QPen(selectedInk, 3));
    for (const int square : selected)
        drawRegionOutlines(painter, view, result, square);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto join = [&](const std::vector<int> &squares, const QPen &pen) {
        painter.setPen(pen);
        for (const int square : squares) {
            for (const int other : result.neighbours[square])
                painter.drawLine(lineBetweenSquares(view, result, square, other));
        }
    };
    if (shown.size() <= mostJoinedRegions)
        join(shown, QPen(QColor(255, 255, 255, 130), 1));
    join(selected, QPen(markInk, 4));
    join(selected, QPen(selectedInk, 2));
}

void paintLinks(QPainter &painter, const View &view, const BoardResult &result, double radius)
{
    const QRectF inView = QRectF(painter.viewport()).adjusted(-40, -40, 40, 40);
    std::vector<LinkMark> marks;
    for (const PlacedLink &placed : result.links) {
        const QLineF line = lineBetweenSquares(view, result, placed.from, placed.to);
        if ((!placed.isDrawn || placed.link.oneWay || !placed.link.kind.isEmpty()) &&
            QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(inView))
            marks.push_back({line, placed.link.kind, placed.link.oneWay});
    }
    for (const LinkMark &mark : marks)
        drawLinkMark(painter, mark, radius, std::ssize(marks) <= mostDetailedLinks);
}

int regionAt(const BoardResult &result, QPointF position)
{
    const QPoint pixel(qFloor(position.x()), qFloor(position.y()));
    const auto surrounds = [&pixel](const QPolygon &outline) {
        return QPolygonF(outline).containsPoint(pixel + QPointF(0.5, 0.5), Qt::OddEvenFill);
    };
    for (int square = 0; result.regions && square < std::ssize(result.squares); ++square) {
        const RegionShape *shape = result.shapeOf(result.squares[square]);
        if (shape != nullptr && shape->bounds.contains(pixel) &&
            std::ranges::count_if(shape->outlines, surrounds) % 2 == 1)
            return square;
    }
    return -1;
}

} // namespace tw
