#include "core/formats/picture/level_print.h"

#include "core/art/blit.h"
#include "core/art/level_picture.h"
#include "core/base/limits.h"
#include "core/formats/level_formats.h"
#include "core/formats/picture/marks.h"
#include "core/formats/resolving.h"

#include <QPainter>

#include <algorithm>

namespace tw {
namespace {

/// Tile Files are drawn from their full size, and images among them without smoothing.
Result<QImage> renderLevelSharply(const ResolvedLevel &level, const QRect &area, const DrawOptions &options)
{
    HeldSprites held(*level.art().cache);
    QHash<SpriteKey, SpritePtr> enlarged;
    const auto supply = [&](const ArtPiece &piece, QSize size, int turn) {
        const Sprite *own = held.sprite(piece, piece.file.library ? size : piece.size(), turn);
        if (!own || piece.file.library)
            return own;
        SpritePtr &sprite = enlarged[{piece.identity(), size, turn}];
        if (!sprite)
            sprite = std::make_shared<const Sprite>(
                own->toImage().scaled(turnedSize(size, turn)).convertToFormat(QImage::Format_ARGB32));
        return sprite.get();
    };
    QImage picture = clearPicture(area.size());
    drawLevel(picture, area.topLeft(), level, options, supply);
    TW_TRY(held.status());
    return picture;
}

Result<std::vector<Label>> labelsOfLevel(const ResolvedLevel &level, const DrawOptions &shown, const QString &field)
{
    std::vector<Label> labels;
    for (const ResolvedLayer &layer : level.layers()) {
        if (field.isEmpty() || !shown.shows(*layer.layer))
            continue;
        TW_TRY(level.forEachObject(layer, [&](const ResolvedObject &object) {
            const QString text =
                object.placed && field == "id" ? QString::number(object.placed->id) : labelText(object.fields, field);
            const QPointF centre = object.box.center();
            if (!text.isEmpty())
                labels.push_back({text, (object.placed ? level.rotationOf(*object.placed).map(centre) : centre) +
                                            layer.layer->offset});
            return Status();
        }));
    }
    return labels;
}

/// Rows are counted as the level's JSON counts them.
void markCells(MarkPen &pen, const Grid &grid, const QRectF &part, const ExportOptions &options, bool flipY)
{
    const double width = grid.cell.width();
    const double height = std::min(0.14 * width, 0.2 * grid.cell.height());
    const QRect cells = grid.cellsIn(part.adjusted(-width, -width, width, width));
    const auto forEachCell = [&](const auto &visit) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                if (grid.box({x, y}).adjusted(-width, -width, width, width).intersects(part))
                    visit(QPoint(x, y));
            }
        }
    };
    if (options.gridLines)
        forEachCell([&](QPoint cell) { pen.outline(grid.outline(cell), width); });
    if (!options.coordinates)
        return;
    // Above the middle, which is left for labels.
    const QPointF lift(0, (grid.style.shape() == CellShape::Diamond ? 0.16 : 0.3) * grid.cell.height());
    forEachCell([&](QPoint cell) {
        const QString text = QString("%1,%2").arg(cell.x()).arg(flipY ? grid.size.height() - 1 - cell.y() : cell.y());
        pen.write(text, grid.centre(cell) - lift, height, (grid.fillsBoxes() ? 0.85 : 0.55) * width);
    });
}

} // namespace

Result<Printable> printableLevel(const ResolvedLevel &level, ExportJob &job)
{
    const ExportOptions &options = job.request.options;
    const Grid &grid = level.grid();
    const QString &path = level.source().path;
    const DrawOptions shown{.layers = options.layers};
    Printable picture{path, grid.pictureRect().size(), 1.0 * grid.cell.width(),
                      grid.fillsBoxes() ? grid.cell : QSizeF(), !hasTileFiles(level)};
    // A picture that could never be drawn whole is reduced piece by piece.
    const bool zoomsWhole =
        picture.isPixelArt && limits::checkImageSize(grid.pictureWidth(), grid.pictureHeight(), path);
    picture.render = [level, shown, zoomsWhole, isPixelArt = picture.isPixelArt](const QRect &area, double zoom) {
        if (zoom == 1 || zoomsWhole || (isPixelArt && zoom > 1))
            return zoomedPart(area, zoom, level.grid().pictureRect().size().toSize(),
                              [&](const QRect &part) { return renderLevel(level, part, shown); });
        return renderLevelSharply(level, area, {.scale = zoom, .layers = shown.layers});
    };
    picture.bandHeight = [level](double zoom) { return levelBandHeight(level, zoom); };

    const Result<std::vector<Label>> labels = labelsOfLevel(level, shown, options.labels);
    TW_TRY(labels);
    if (labels->empty() && !options.labels.isEmpty())
        job.outcome.diagnostics.push_back(noLabelsNote(path, options.labels));
    if (options.gridLines || options.coordinates || !labels->empty()) {
        picture.mark = [grid, options, labels = *labels,
                        flipY = level.source().legend().flipY](QPainter &painter, const QRectF &part, double dot) {
            MarkPen pen(painter, dot);
            markCells(pen, grid, part, options, flipY);
            writeLabels(pen, labels, part, grid.pictureRect().size(), grid.cell.width());
        };
    }
    return picture;
}

Result<ExportFiles> levelAsPng(const LoadedLevel &source, ExportJob &job)
{
    const Result<ResolvedLevel> level = resolveForExport(source, job);
    TW_TRY(level);
    TW_TRY(levelPictureSize(*level, job.request.options.zoom));
    return printableLevel(*level, job).and_then([&](const Printable &picture) { return printableAsPng(picture, job); });
}

Result<ExportFiles> levelAsPdf(const LoadedLevel &source, ExportJob &job)
{
    const Result<ResolvedLevel> level = resolveForExport(source, job);
    TW_TRY(level);
    return printableLevel(*level, job).and_then([&](const Printable &picture) { return printableAsPdf(picture, job); });
}

} // namespace tw
