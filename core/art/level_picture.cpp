#include "core/art/level_picture.h"

#include "core/art/blit.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

/// Reduced hexes have soft edges at fractions of a pixel, which would let the background through.
int seamCover(double scale, const GridStyle &grid)
{
    return scale < 1 && grid != GridKind::Square ? 1 : 0;
}

/// Where a convex outline crosses the height `y`.
std::pair<double, double> crossingsAt(const QPolygonF &outline, double y)
{
    std::pair<double, double> range{1e9, -1e9};
    for (qsizetype corner = 0; corner < outline.size(); ++corner) {
        const QPointF from = outline[corner];
        const QPointF to = outline[(corner + 1) % outline.size()];
        if ((from.y() <= y) != (to.y() <= y)) {
            const double x = std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y()));
            range = {std::min(range.first, x), std::max(range.second, x)};
        }
    }
    return range;
}

} // namespace

QSize scaledArtSize(QSize size, double scale, const GridStyle &grid)
{
    const auto side = [&](int length) {
        return static_cast<int>(std::ceil(length * scale)) + 2 * seamCover(scale, grid);
    };
    return {side(size.width()), side(size.height())};
}

Sprite cellShape(const Grid &grid, QSize size)
{
    const Grid sized{grid.style.kind, size, {2, 2}};
    QImage shape = clearPicture(size);
    // In a cell of odd size the tips of even and odd lines are a pixel apart, so the shape covers both.
    for (const QPoint cell : {QPoint(0, 0), QPoint(1, 1)}) {
        const QPolygonF outline = sized.outline(cell).translated(-sized.box(cell).topLeft());
        for (int y = 0; y < size.height(); ++y) {
            const auto [left, right] = crossingsAt(outline, y + 0.5);
            // A pixel whose centre is exactly on the edge belongs to both cells.
            const int from = std::max(0, qCeil(left - 0.5 - 1e-6));
            const int end = std::min(size.width(), qFloor(right - 0.5 + 1e-6) + 1);
            if (from < end)
                std::fill_n(reinterpret_cast<QRgb *>(shape.scanLine(y)) + from, end - from, ~QRgb{0});
        }
    }
    return Sprite(shape);
}

void drawLevel(QImage &picture, QPoint origin, double scale, LevelArt &art, const Raster &cells,
               const SpriteSupply &supply)
{
    const Grid grid = art.grid(cells.size());
    const int cover = seamCover(scale, grid.style.kind);
    const int slack = scale < 1 ? cover + 1 : 0;
    const QRect shown = QRect(origin, picture.size()).adjusted(-slack, -slack, slack, slack);
    const QRect area =
        art.cellsShowingIn({QPointF(shown.topLeft()) / scale, QSizeF(shown.size()) / scale}, cells.size());

    std::optional<Sprite> shape;
    const auto draw = [&](const Placement &placed) {
        const Sprite *sprite = placed.piece < 0 ? nullptr : supply(placed.piece);
        const QSize size = sprite ? art.art()->pieces[placed.piece].size() : grid.cell;
        const QPointF corner = (grid.box(placed.cell).topLeft() + centringOffset(grid.cell, size)) * scale;
        const QPoint at = QPoint(qFloor(corner.x()) - cover, qFloor(corner.y()) - cover) - origin;
        if (sprite) {
            blit(picture, *sprite, at);
        } else if (qAlpha(placed.color) > 0) {
            if (!shape)
                shape = cellShape(grid, scaledArtSize(grid.cell, scale, grid.style.kind));
            blitShape(picture, *shape, at, placed.color);
        }
    };
    art.forEach(cells, area, ArtPass::Ground, draw);
    art.forEach(cells, area, ArtPass::Objects, draw);
}

Status checkLevelPicture(const LevelArt &art, QSize levelSize, const QString &file)
{
    const Grid grid = art.grid(levelSize);
    Status fits = limits::checkImageSize(grid.pictureWidth(), grid.pictureHeight(), file);
    if (!fits)
        fits.error().remedy = Tr::tr("scale Tile Files down with tile_size (--tile-size), or use smaller cells");
    return fits;
}

Result<QImage> renderLevel(LevelArt &art, const Raster &cells, const QString &file, Progress &progress)
{
    TW_TRY(checkLevelPicture(art, cells.size(), file));
    const Grid grid = art.grid(cells.size());
    QImage picture = clearPicture(grid.pictureRect().size().toSize());

    Status loaded;
    std::vector<SpritePtr> sprites;
    const auto supply = [&](int piece) -> const Sprite * {
        if (!sprites[piece] && loaded) {
            const Result<SpritePtr> sprite = art.art()->sprite(piece);
            sprites[piece] = sprite.value_or(nullptr);
            if (!sprite)
                loaded = fail(sprite.error());
        }
        return sprites[piece].get();
    };
    // Bands bound the art that is held at once, and the wait for a cancel.
    const int bandHeight = std::max({64, grid.cell.height(), art.art()->largestPiece.height()}) * 2;
    progress.addSteps((picture.height() + bandHeight - 1) / bandHeight);
    for (int top = 0; top < picture.height(); top += bandHeight) {
        sprites.assign(art.art()->pieces.size(), nullptr);
        QImage band(picture.scanLine(top), picture.width(), std::min(bandHeight, picture.height() - top),
                    picture.bytesPerLine(), picture.format());
        drawLevel(band, {0, top}, 1, art, cells, supply);
        TW_TRY(loaded);
        TW_TRY(progress.check());
        progress.advance();
    }
    return picture;
}

} // namespace tw
