#include "core/formats/ldtk/reader/ldtk_entity_art.h"

#include "core/art/blit.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr qint64 largestEntityArt = 4096 * 4096;

/// For each pixel along one side of a box, the pixel of the tile that it shows. That may lie outside the tile.
std::vector<int> entitySamples(const QString &mode, int tile, int box, double scale, double pivot, int before,
                               int after)
{
    std::vector<int> samples;
    const int middle = std::max(1, tile - before - after);
    for (int at = 0; at < box; ++at) {
        if (mode == u"Repeat")
            samples.push_back(at % tile);
        else if (mode == u"NineSlice")
            samples.push_back(at < before         ? at
                              : at >= box - after ? tile - (box - at)
                                                  : before + (at - before) % middle);
        else
            samples.push_back(static_cast<int>(std::floor((at + 0.5 - pivot * (box - tile * scale)) / scale)));
    }
    return samples;
}

QImage fittedEntityTile(LdtkNode entity, const QImage &tile, QSize box)
{
    const QString mode = entity["tileRenderMode"].text();
    QPointF scale(1.0 * box.width() / tile.width(), 1.0 * box.height() / tile.height());
    if (mode == u"FitInside" || mode == u"Cover")
        scale = QPointF(1, 1) * (mode == u"Cover" ? std::max(scale.x(), scale.y()) : std::min(scale.x(), scale.y()));
    else if (mode.startsWith(u"FullSize") || mode == u"Crop")
        scale = {1, 1};
    const auto border = [&](size_t side) { return entity["nineSliceBorders"].at(side).whole(0, 0, 4096); };
    const std::vector<int> columns =
        entitySamples(mode, tile.width(), box.width(), scale.x(), entity["pivotX"].real(0, 0, 1), border(3), border(1));
    const std::vector<int> rows = entitySamples(mode, tile.height(), box.height(), scale.y(),
                                                entity["pivotY"].real(0, 0, 1), border(0), border(2));
    const double opacity = entity["tileOpacity"].real(1, 0, 1);
    QImage picture = clearPicture(box);
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            if (const QRgb color = tile.valid(columns[x], rows[y]) ? tile.pixel(columns[x], rows[y]) : 0; color != 0)
                picture.setPixel(x, y,
                                 qRgba(qRed(color), qGreen(color), qBlue(color), qRound(qAlpha(color) * opacity)));
        }
    }
    return picture;
}

} // namespace

std::optional<LdtkTileRect> LdtkTileRect::of(LdtkNode rect)
{
    if (!rect.json().is_object())
        return {};
    const auto part = [&](const char *key, size_t place) {
        return rect[key].orElse(rect["srcRect"].at(place)).pixels();
    };
    return LdtkTileRect{rect["tilesetUid"].uid(), {part("x", 0), part("y", 1), part("w", 2), part("h", 3)}};
}

std::optional<LdtkTileRect> LdtkTileRect::ofDefinition(LdtkNode entity, const LdtkTilesets &tilesets)
{
    if (entity["renderMode"].text() != u"Tile")
        return {};
    const int uid = entity["tilesetId"].uid();
    const LdtkTileset *tileset = tilesets.find(uid);
    if (entity["tileRect"].isNull() && tileset && !entity["tileId"].isNull())
        return LdtkTileRect{
            uid, tileset->frame(std::min(tileset->pieceOfId(entity["tileId"].whole()), tileset->sheet.count()))};
    return of(entity["tileRect"]);
}

std::optional<LdtkEntityArt::Fitted> LdtkEntityArt::fit(LdtkNode entity, const LdtkTileRect &tile, QSize box,
                                                        bool isLook)
{
    const QString name = entity["identifier"].text();
    const auto lose = [&](const QString &cause) { m_project.lose(cause, m_project.source(), 0, name); };
    const LdtkTileset *tileset = m_tilesets.find(tile.tileset);
    const QRect frame = tileset ? tile.frame & tileset->picture.rect() : QRect();
    if (frame.isEmpty()) {
        lose(Tr::tr("art that is not in a tileset image, such as LDtk's own icons, is left out"));
        return {};
    }
    const QString mode = entity["tileRenderMode"].text();
    const bool isUncropped = mode == u"FullSizeUncropped";
    QPoint offset;
    if (isUncropped && !isLook) {
        offset = {qRound(entity["pivotX"].real(0, 0, 1) * (box.width() - frame.width())),
                  qRound(entity["pivotY"].real(0, 0, 1) * (box.height() - frame.height()))};
        box = frame.size();
    } else if (isUncropped && box.expandedTo(frame.size()) != box) {
        lose(Tr::tr("art that one entity has for itself is cropped to its box"));
    }
    const bool isStretched = isLook && (mode.isEmpty() || mode == u"Stretch");
    if (entity["tileOpacity"].real(1) >= 1 && (box == frame.size() || isStretched))
        return Fitted{tileset->art, frame, offset};
    if (qint64{box.width()} * box.height() > largestEntityArt) {
        lose(Tr::tr("the art of a very large entity is stretched to its box"));
        return Fitted{tileset->art, frame, offset};
    }
    const auto [drawn, isNew] = m_drawn.try_emplace({entity["uid"].uid(), tile.tileset, frame.x(), frame.y(),
                                                     frame.width(), frame.height(), box.width(), box.height()});
    if (isNew)
        drawn->second = m_project.addArt(name, fittedEntityTile(entity, tileset->picture.copy(frame), box));
    return Fitted{drawn->second, {}, offset};
}

} // namespace tw
