#include "core/art/level_picture.h"

#include "core/art/blit.h"
#include "core/art/view/layer_pieces.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr double dimmedOpacity = 0.3;

/// Reduced hexes and diamonds have soft edges at fractions of a pixel, which would let the background through.
int seamCover(double scale, const GridStyle &grid)
{
    return scale < 1 && grid.shape() != CellShape::Square ? 1 : 0;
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

/// One call of drawLevel().
class LevelDrawing {
public:
    LevelDrawing(QImage &picture, QPoint origin, const ResolvedLevel &level, const DrawOptions &options,
                 const SpriteSupply &supply)
        : m_picture(picture),
          m_origin(origin),
          m_level(level),
          m_options(options),
          m_supply(supply),
          m_scale(options.scale),
          m_cover(seamCover(m_scale, level.grid().style)),
          m_allowance(options.mostPixels)
    {
        const int slack = m_scale == 1 ? 0 : m_cover + 2;
        const QRectF shown = QRect(origin, picture.size()).adjusted(-slack, -slack, slack, slack);
        m_shown = {shown.topLeft() / m_scale, shown.size() / m_scale};
    }

    DrawnMotion draw()
    {
        if (const std::optional<QRgb> background = m_level.source().legend().background;
            background && m_options.layers.isEmpty())
            m_picture.fill(*background);
        for (const ResolvedLayer &layer : m_level.layers()) {
            const bool isDimmed = m_options.undimmed && m_options.undimmed != layer.layer->id;
            m_mixing = {qRound(255 * layer.layer->opacity * (isDimmed ? dimmedOpacity : 1)),
                        m_level.blendsInLinearLight()};
            m_offset = m_options.offsetOf(*layer.layer);
            if (!m_options.shows(*layer.layer) || m_mixing.opacity == 0)
                continue;
            if (layer.hasPieces())
                drawCells(layer);
            else if (layer.picture)
                drawPicture(*layer.picture, layer.layer->as<PictureLayer>()->repeat);
            else if (const auto *objects = layer.layer->as<ObjectLayer>())
                drawObjects(*objects);
        }
        return m_motion;
    }

private:
    struct Supplied {
        const ArtPiece *piece = nullptr;
        int turn = 0;
        const Sprite *sprite = nullptr;
        qint64 pixels = 0;
    };

    [[nodiscard]] QPoint toPicture(QPointF corner) const
    {
        const QPointF scaled = (corner + m_offset) * m_scale;
        return QPoint(qFloor(scaled.x()) - m_cover, qFloor(scaled.y()) - m_cover) - m_origin;
    }

    const Sprite *spriteOf(const ArtPiece &piece, int turn)
    {
        Supplied &recent =
            m_recent[(reinterpret_cast<quintptr>(&piece) / sizeof(ArtPiece) + turn * 251U) % m_recent.size()];
        if (recent.piece != &piece || recent.turn != turn) {
            const ArtPiece &frame = piece.shownAt(m_options.time, m_motion.untilNext);
            const Sprite *sprite = m_supply(frame, scaledArtSize(frame.size(), m_scale, m_level.grid().style), turn);
            const QSize drawn = sprite ? sprite->bounds().size().boundedTo(m_picture.size()) : QSize(0, 0);
            recent = {&piece, turn, sprite, qint64{drawn.width()} * drawn.height()};
        }
        m_allowance -= recent.pixels;
        return m_allowance >= 0 ? recent.sprite : nullptr;
    }

    void noteMotion(const ArtPiece &piece, const QRectF &box)
    {
        if (piece.details && !piece.details->animation.empty())
            m_motion.area |= box.translated(m_offset);
    }

    void drawCells(const ResolvedLayer &layer)
    {
        const Grid &grid = layer.grid;
        const CellSet cells = layer.cellsShowingIn(m_shown.translated(layer.layer->offset - m_offset));
        LayerPieces pieces(layer);
        m_placed.clear();
        m_placed.reserve(cells.count());
        pieces.place(cells, m_placed);
        pieces.placeObjects(cells, m_placed);

        std::optional<Sprite> shape;
        for (const PlacedPiece &placed : m_placed) {
            const QPointF corner = grid.corner(placed.cell);
            const Mixing mixing{(m_mixing.opacity * placed.opacity + 127) / 255, m_mixing.inLinearLight};
            if (const Sprite *sprite = placed.piece ? spriteOf(*placed.piece, placed.turn) : nullptr) {
                blit(m_picture, *sprite, toPicture(corner + placed.offset), mixing);
                if (placed.piece->details)
                    noteMotion(*placed.piece, QRectF(corner + placed.offset, placed.size(grid.cell)));
                continue;
            }
            // The cell's own colour stands in for art that is not ready.
            const QRgb color = placed.piece && !placed.isOverlay ? layer.image->colorAt(placed.cell) : placed.color;
            if (qAlpha(color) == 0)
                continue;
            if (!shape)
                shape = cellShape(grid, scaledArtSize(grid.cell, m_scale, grid.style));
            blitShape(m_picture, *shape, toPicture(corner), color, mixing);
        }
    }

    void drawPicture(const ArtPiece &piece, Qt::Orientations repeat)
    {
        const QRectF shown = m_shown.translated(-m_offset);
        const QSizeF size = piece.size();
        const QRect all(QPoint(qFloor(shown.left() / size.width()), qFloor(shown.top() / size.height())),
                        QPoint(qFloor(shown.right() / size.width()), qFloor(shown.bottom() / size.height())));
        const bool across = repeat.testFlag(Qt::Horizontal);
        const bool down = repeat.testFlag(Qt::Vertical);
        const QRect copies = all & QRect(across ? all.left() : 0, down ? all.top() : 0, across ? all.width() : 1,
                                         down ? all.height() : 1);
        const Sprite *sprite = copies.isEmpty() ? nullptr : spriteOf(piece, 0);
        // From afar, several copies of a tiny picture fall on one pixel.
        const int stride = std::max(1, qFloor(1 / (m_scale * std::max(size.width(), size.height()))));
        const auto first = [stride](int copy) { return qFloor(1.0 * copy / stride) * stride; };
        for (int y = first(copies.top()); sprite && y <= copies.bottom(); y += stride)
            for (int x = first(copies.left()); x <= copies.right(); x += stride)
                blit(m_picture, *sprite, toPicture({x * size.width(), y * size.height()}), m_mixing);
    }

    void drawObjects(const ObjectLayer &layer)
    {
        const QRectF shown = m_shown.translated(-m_offset);
        for (const auto &object : layer.objects) {
            const QTransform rotation = m_level.rotationOf(*object);
            // Finding a look is slow, and its place is known without.
            if (!object->look.is_null() && !rotation.mapRect(m_level.grid().objectBox(object->box)).intersects(shown))
                continue;
            const std::optional<ObjectArt> art = m_level.artOf(*object);
            if (!art || !rotation.mapRect(art->box).intersects(shown))
                continue;
            const Sprite *sprite = spriteOf(*art->placed.piece, art->placed.turn);
            if (!sprite)
                continue;
            const QRectF &box = art->box;
            noteMotion(*art->placed.piece, rotation.mapRect(box));
            const QSizeF stretch = box.size() - art->placed.size({});
            if (object->rotation == 0 && std::abs(stretch.width()) + std::abs(stretch.height()) < 0.01) {
                blit(m_picture, *sprite, toPicture({std::round(box.left()), std::round(box.top())}), m_mixing);
                continue;
            }
            const QPointF shift = QPointF(m_offset) * m_scale - m_origin;
            blitMapped(m_picture, *sprite,
                       QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()) * rotation *
                           QTransform(m_scale, 0, 0, m_scale, shift.x(), shift.y()),
                       m_mixing);
        }
    }

    QImage &m_picture;
    QPoint m_origin;
    const ResolvedLevel &m_level;
    const DrawOptions &m_options;
    const SpriteSupply &m_supply;
    double m_scale;
    int m_cover;
    qint64 m_allowance;
    QRectF m_shown; ///< In the level's picture, unscaled.
    std::vector<Supplied> m_recent = std::vector<Supplied>(2048);
    PlacedPieces m_placed;
    DrawnMotion m_motion;
    // Of the layer that is being drawn.
    Mixing m_mixing;
    QPoint m_offset;
};

} // namespace

QSize scaledArtSize(QSize size, double scale, const GridStyle &grid)
{
    const auto side = [&](int length) {
        return static_cast<int>(std::ceil(length * scale)) + 2 * seamCover(scale, grid);
    };
    return {side(size.width()), side(size.height())};
}

Sprite cellShape(const Projection &grid, QSize size)
{
    const QTransform toSize =
        QTransform::fromScale(1.0 * size.width() / grid.cell.width(), 1.0 * size.height() / grid.cell.height());
    QImage shape = clearPicture(size);
    // In a cell of odd size the tips of even and odd lines are a pixel apart, so the shape covers both.
    for (const QPoint cell : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1)}) {
        const QPolygonF outline = toSize.map(grid.outline(cell).translated(-grid.corner(cell)));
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

DrawnMotion drawLevel(QImage &picture, QPoint origin, const ResolvedLevel &level, const DrawOptions &options,
                      const SpriteSupply &supply)
{
    return LevelDrawing(picture, origin, level, options, supply).draw();
}

Result<QSize> levelPictureSize(const ResolvedLevel &level, double scale)
{
    const auto scaled = [scale](qint64 side) {
        return static_cast<qint64>(std::ceil(static_cast<double>(side) * scale));
    };
    const qint64 width = scaled(level.grid().pictureWidth());
    const qint64 height = scaled(level.grid().pictureHeight());
    Status fits = limits::checkImageSize(width, height, level.source().path);
    if (!fits)
        fits.error().remedy = Tr::tr("scale Tile Files down with tile_size (--tile-size), or use smaller cells");
    TW_TRY(fits);
    return QSize(static_cast<int>(width), static_cast<int>(height));
}

int levelBandHeight(const ResolvedLevel &level, double scale)
{
    int tallest = 0;
    for (const ResolvedLayer &layer : level.layers())
        tallest = std::max(tallest, layer.grid.cell.grownBy(layer.overhang).height());
    const double width = std::max(1.0, level.grid().pictureRect().width() * scale);
    const double wanted = std::max(2 * tallest * scale, (1 << 19) / width);
    return static_cast<int>(std::clamp(wanted, 16.0, std::max(16.0, (1 << 24) / width)));
}

Result<QImage> renderLevel(const ResolvedLevel &level, const QRect &area, const DrawOptions &options)
{
    QImage picture = clearPicture(area.size());
    HeldSprites held(*level.art().cache);
    drawLevel(picture, area.topLeft(), level, options,
              [&held](const ArtPiece &piece, QSize size, int turn) { return held.sprite(piece, size, turn); });
    TW_TRY(held.status());
    return picture;
}

} // namespace tw
