#include "core/formats/ldtk/writer/ldtk_entity_maker.h"

#include "core/art/blit.h"
#include "core/art/view/layer_pieces.h"
#include "core/base/tr.h"
#include "core/level/objects/listed_objects.h"

#include <algorithm>

namespace tw {
namespace {

constexpr int largestEntityTile = 1024;

int ldtkPixels(double length)
{
    return qRound(std::clamp(length, -5e8, 5e8));
}

} // namespace

bool hasAnyArt(const ResolvedLayer &layer)
{
    return layer.picture || layer.dressing || (layer.art && !layer.art->pieces.empty());
}

LdtkEntityMaker::LdtkEntityMaker(LdtkProject &project, const LdtkLevel &level, bool drawsArt)
    : m_project(project), m_level(level), m_resolved(level.resolved), m_drawsArt(drawsArt)
{
}

LdtkEntity LdtkEntityMaker::entityOf(const ResolvedLayer &layer, const ListedObject &object)
{
    const QRectF box(object.box.topLeft() * layer.grid.cell.width(), object.box.size() * layer.grid.cell.width());
    LdtkEntity entity{.type = object.type,
                      .box = {ldtkPixels(box.x()), ldtkPixels(box.y()), std::max(1, ldtkPixels(box.width())),
                              std::max(1, ldtkPixels(box.height()))},
                      .fields = object.fields};
    if (!object.placed) {
        if (entity.type.isEmpty())
            entity.type = layer.legend().entries[object.entry].label();
        const QString place =
            QString::asprintf("%d %d %d", ldtkPixels(object.box.x()), ldtkPixels(object.box.y()), object.entry);
        entity.name = layer.layer->id == m_resolved.source().level.mainLayer ? place : place + u' ' + layer.layer->name;
        return entity;
    }
    const LevelObject &placed = *object.placed;
    entity.name = u'#' + QString::number(placed.id);
    entity.isEllipse = placed.shape == ObjectShape::Ellipse;
    if (placed.rotation != 0)
        entity.fields["rotation"] = placed.rotation;
    for (const QPointF point : placed.hasPoints() ? placed.points : QPolygonF())
        entity.fields["points"].push_back(pointJson(point));
    if (placed.rotation != 0 || placed.hasPoints())
        m_project.ledger.lose(
            Tr::tr("LDtk's entities are upright boxes, so \"rotation\" and \"points\" became fields of these types"),
            placed.type);
    return entity;
}

void LdtkEntityMaker::addArt(LdtkEntity &entity, const std::vector<ObjectArt> &art, const QTransform &rotation,
                             int grid, LdtkLayer &loose)
{
    if (!m_project.objectSheet)
        m_project.objectSheet =
            &m_project.sheets.try_emplace({1, 0}, m_project.ledger.takeUid(), m_level.grid(), 0, m_resolved.art().cache)
                 .first->second;
    LdtkSheet &sheet = *m_project.objectSheet;
    QRect bounds;
    for (const ObjectArt &each : art)
        bounds |= rotation.mapRect(each.box).toRect();
    const auto drawn = [&](const QRect &area, LdtkSheet &by) {
        QImage picture = clearPicture(area.size());
        for (const ObjectArt &each : art)
            blitMapped(
                picture, Sprite(by.pictureOf(each.placed)),
                QTransform::fromTranslate(each.box.x(), each.box.y()).scale(each.box.width(), each.box.height()) *
                    rotation * QTransform::fromTranslate(-area.x(), -area.y()));
        return picture;
    };
    if (rotation.isIdentity() && entity.box.contains(bounds) &&
        std::max(entity.box.width(), entity.box.height()) <= std::min(largestEntityTile, sheet.widestPicture())) {
        const PlacedPiece &first = art.front().placed;
        const QPoint within = bounds.topLeft() - entity.box.topLeft();
        QRect once;
        QRect &tile = art.size() > 1 ? once
                                     : m_objectTiles[{first.piece, first.color, first.turn, within.x(), within.y(),
                                                      entity.box.width(), entity.box.height()}];
        if (tile.isNull())
            tile = sheet.place(drawn(entity.box, sheet));
        entity.tile = tile;
        return;
    }
    LdtkSheet &tiles = m_project.sheetOf({}, grid, false, m_resolved.art().cache);
    loose.sheet = &tiles;
    bounds &= QRect(QPoint(), m_level.size(grid) * grid);
    if (!bounds.isEmpty() && limits::checkImageSize(bounds.width(), bounds.height(), {}))
        tiles.lay(drawn(bounds, tiles), bounds.topLeft(), m_level.size(grid), loose.tiles);
}

Status LdtkEntityMaker::fill(const ResolvedLayer &layer, LdtkLayer &made, LdtkLayer &loose, const Progress &progress)
{
    const int grid = layer.grid.cell.width();
    std::optional<LayerPieces> pieces;
    if (layer.hasPieces())
        pieces.emplace(layer);
    PlacedPieces painted;
    const auto add = [&](const ListedObject &object) {
        LdtkEntity entity = entityOf(layer, object);
        std::vector<ObjectArt> art;
        if (const auto own = object.placed && m_drawsArt ? m_resolved.artOf(*object.placed) : std::nullopt)
            art.push_back(*own);
        painted.clear();
        if (!object.placed && m_drawsArt && hasAnyArt(layer))
            pieces->placeObjects(CellSet(object.box.toRect()), painted);
        for (const PlacedPiece &each : painted) {
            if (each.entry == object.entry && !each.isBlank())
                art.push_back({each, QRectF(each.cell * grid + each.offset, each.size(layer.grid.cell))});
        }
        if (!art.empty())
            addArt(entity, art, object.placed ? m_resolved.rotationOf(*object.placed) : QTransform(), grid, loose);
        m_project.entities.add(entity, object.described,
                               object.placed ? 0 : layer.image->colorAt(object.box.topLeft().toPoint()), grid);
        made.entities.push_back(std::move(entity));
        return progress.check();
    };
    return forEachObject(m_resolved.source(), layer.layer->id, add);
}

} // namespace tw
