#include "core/art/board_picture.h"
#include "core/base/limits.h"
#include "core/formats/board_formats.h"
#include "core/formats/picture/marks.h"
#include "core/formats/picture/printable.h"
#include "core/image/image_reader.h"

#include <QLineF>

#include <algorithm>

namespace tw {
namespace {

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

/// Besides its fields, a square on the path has a `number`, from 1.
std::vector<Label> labelsOfBoard(const BoardResult &board, const QString &field)
{
    std::vector<Label> labels;
    for (const std::vector<int> *list : {&board.path, &board.others}) {
        for (size_t at = 0; at < list->size() && !field.isEmpty(); ++at) {
            const Square &square = board.squares[(*list)[at]];
            Json fields = board.toJson(square);
            if (list == &board.path)
                fields.emplace("number", at + 1);
            if (const QString text = labelText(fields, field); !text.isEmpty())
                labels.push_back({text, QRectF(square.box).center()});
        }
    }
    return labels;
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

    const QString &field = job.request.options.labels;
    const std::vector<Label> labels = labelsOfBoard(source.result, field);
    if (!labels.empty()) {
        TW_TRY(checkTextCanBeDrawn(board.name()));
        picture.mark = [labels, width = picture.cellWidth](QPainter &painter, const QRectF &part, double dot) {
            MarkPen pen(painter, dot);
            writeLabels(pen, labels, part, width);
        };
    } else if (!field.isEmpty()) {
        job.outcome.diagnostics.push_back(noLabelsNote(board.name(), field));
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
