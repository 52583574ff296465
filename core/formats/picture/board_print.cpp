#include "core/art/board_picture.h"
#include "core/base/limits.h"
#include "core/board/board_items.h"
#include "core/board/board_route.h"
#include "core/formats/board_formats.h"
#include "core/formats/picture/marks.h"
#include "core/formats/picture/printable.h"
#include "core/image/image_reader.h"

#include <QLineF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

struct BoardMarks {
    struct Way {
        QLineF line;
        bool isLink = false;
        bool hasArrow = false;
    };

    double width = 1; ///< Of a square.
    std::vector<Way> ways;
    std::vector<Label> numbers;
    std::vector<Label> names;
};

/// A marker may be one pixel, so unless the legend gives a cell, a square is as wide as a usual step of the path.
double widthOfASquare(const ConvertedBoard &source)
{
    if (source.legend && source.legend->cell)
        return source.legend->cell->width();
    const BoardResult &board = source.result;
    std::vector<double> steps;
    for (size_t at = 1; at < board.path.size(); ++at)
        steps.push_back(
            QLineF(board.squares[board.path[at - 1]].center(), board.squares[board.path[at]].center()).length());
    if (steps.empty())
        return std::max(1.0, board.size.width() / 4.0);
    std::ranges::sort(steps);
    return std::max(1.0, steps[steps.size() / 2]);
}

/// Each square's place on the route, or a region's id, and under that its name.
void addSquareLabels(BoardMarks &marks, const BoardResult &board, const QString &nameField)
{
    for (const std::vector<int> *list : {&board.path, &board.others}) {
        for (int stop = 1; const int index : *list) {
            const Square &square = board.squares[index];
            const QPointF centre = QRectF(square.box).center();
            if (list == &board.path)
                marks.numbers.push_back({QString::number(board.regions ? square.id : stop++), centre});
            if (const QString name = labelText(board.fieldsOf(square), nameField); !name.isEmpty())
                marks.names.push_back({name, centre + QPointF(0, 0.3 * marks.width)});
        }
    }
}

BoardMarks marksOfBoard(const ConvertedBoard &source, const QString &nameField, double width)
{
    const BoardResult &board = source.result;
    BoardMarks marks{.width = width};
    addSquareLabels(marks, board, nameField);
    const auto between = [&board](int from, int to) {
        return QLineF(QRectF(board.squares[from].box).center(), QRectF(board.squares[to].box).center());
    };
    // A drawn track is its links, and its route jumps from one arm of a fork to the next.
    const bool showsHops = !board.regions && (!source.board.options.scan.lines || listsRoute(source.board.options));
    for (size_t stop = 1; showsHops && stop < board.path.size() + (board.closed ? 1 : 0); ++stop)
        marks.ways.push_back({between(board.path[stop - 1], board.path[stop % board.path.size()]), false, true});
    for (const PlacedLink &placed : board.links) {
        marks.ways.push_back({between(placed.from, placed.to), !placed.isDrawn, placed.link.oneWay});
        if (const QString kind = labelText(squareLinkJson(placed.link), "kind"); !kind.isEmpty())
            marks.names.push_back({kind, marks.ways.back().line.center()});
    }
    return marks;
}

void drawBoardMarks(QPainter &painter, const BoardMarks &marks, const QRectF &part, QSizeF whole, double dot)
{
    const double thickness = std::max(dot, marks.width / 28);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[line, isLink, hasArrow] : marks.ways) {
        if (!QRectF(line.p1(), line.p2())
                 .normalized()
                 .adjusted(-marks.width, -marks.width, marks.width, marks.width)
                 .intersects(part))
            continue;
        const QColor ink = isLink ? QColor(0x8A, 0x2B, 0xD8) : QColor(0x1B, 0x20, 0x2B);
        painter.setPen(QPen(Qt::white, 2.2 * thickness));
        painter.drawLine(line);
        painter.setPen(QPen(ink, thickness, isLink ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(line);
        if (!hasArrow || line.length() < 8 * thickness)
            continue;
        const QPointF along = QPointF(line.dx(), line.dy()) * 3 * thickness / line.length();
        const QPointF across(-along.y(), along.x());
        const QPointF middle = line.pointAt(isLink ? 0.75 : 0.5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({middle + along, middle - along + across, middle - along - across}));
    }
    MarkPen pen(painter, dot);
    writeLabels(pen, marks.numbers, part, whole, 0.8 * marks.width);
    writeLabels(pen, marks.names, part, whole, 0.55 * marks.width);
}

Result<Printable> printableBoard(const ConvertedBoard &source, ExportJob &job)
{
    const Board &board = source.board;
    TW_TRY(limits::checkImageSize(source.result.size.width(), source.result.size.height(), board.name()));
    const Result<LegendArtPtr> art = job.loadArt(source.legend.value_or(Legend()));
    TW_TRY(art);
    const Result<QImage> backdrop = board.backdrop.isEmpty() ? QImage() : readPicture(board.backdrop);
    TW_TRY(backdrop);
    const Result<QImage> whole = renderBoard(source.result, board.options.anchor, **art, *backdrop, job.progress);
    TW_TRY(whole);
    Printable picture{board.name(), whole->size(), widthOfASquare(source)};
    picture.render = [whole = *whole](const QRect &area, double zoom) {
        return zoomedPart(area, zoom, whole.size(), [&](const QRect &part) { return whole.copy(part); });
    };

    if (const QString &nameField = job.request.options.labels; !nameField.isEmpty()) {
        // Regions follow one another in no order, so a step says nothing about their size.
        std::vector<qint64> areas = source.result.areas;
        std::ranges::sort(areas);
        const double width = areas.empty() ? picture.cellWidth : 0.6 * std::sqrt(areas[areas.size() / 2]);
        picture.mark = [marks = marksOfBoard(source, nameField, width),
                        size = picture.size](QPainter &painter, const QRectF &part, double dot) {
            drawBoardMarks(painter, marks, part, size, dot);
        };
    }
    return picture;
}

} // namespace

Result<ExportFiles> boardAsPng(const ConvertedBoard &source, ExportJob &job)
{
    return printableBoard(source, job).and_then([&](const Printable &picture) { return printableAsPng(picture, job); });
}

Result<ExportFiles> boardAsPdf(const ConvertedBoard &source, ExportJob &job)
{
    return printableBoard(source, job).and_then([&](const Printable &picture) { return printableAsPdf(picture, job); });
}

} // namespace tw
