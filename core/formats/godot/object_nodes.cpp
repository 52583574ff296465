#include "core/formats/godot/object_nodes.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/godot/godot_text.h"
#include "core/formats/godot/tile_set.h"

#include <QFileInfo>
#include <QtMath>

#include <algorithm>
#include <array>

namespace tw::godot {
namespace {

QString typeNameOf(const ResolvedObject &object)
{
    return object.fields.contains("type") ? displayText(object.fields["type"]) : QString();
}

/// Its fields, and what the node's place does not say, in cells as level JSON has it.
Json metadataOf(const ResolvedObject &object)
{
    Json data = object.fields;
    if (object.placed)
        data["id"] = object.placed->id;
    if (object.placed || object.isMerged)
        data.update({{"width", numberJson(object.cells.width())}, {"height", numberJson(object.cells.height())}});
    if (object.placed && object.placed->shape != ObjectShape::Rect)
        data["shape"] =
            std::array{"rect", "ellipse", "point", "polygon", "line"}[static_cast<size_t>(object.placed->shape)];
    for (const QPointF point : object.placed ? object.placed->points : QPolygonF())
        data["points"].push_back(pointJson(point));
    return data;
}

/// In the level's picture, before any rotation.
std::vector<QPolygonF> outlinesOf(const ResolvedObject &object, const Projection &grid)
{
    if (!object.placed && !grid.fillsBoxes()) {
        std::vector<QPolygonF> outlines;
        outlines.reserve(object.art.size());
        for (const ObjectArt &art : object.art)
            outlines.push_back(grid.outline(art.placed.cell));
        return outlines;
    }
    const ObjectShape shape = object.placed ? object.placed->shape : ObjectShape::Rect;
    const QRectF &box = object.box;
    QPolygonF outline;
    if (shape == ObjectShape::Rect && !box.isEmpty()) {
        outline << box.topLeft() << box.topRight() << box.bottomRight() << box.bottomLeft();
    } else if (constexpr int corners = 16; shape == ObjectShape::Ellipse && !box.isEmpty()) {
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = qDegreesToRadians(360.0 * corner / corners);
            outline << box.center() + QPointF(qCos(angle) * box.width(), qSin(angle) * box.height()) / 2;
        }
    } else if (shape == ObjectShape::Polygon) {
        for (const QPointF point : object.placed->points)
            outline << grid.pointAt(object.cells.topLeft() + point);
    }
    return outline.size() < 3 ? std::vector<QPolygonF>() : std::vector{outline};
}

} // namespace

ObjectNodes::ObjectNodes(const ResolvedLevel &level, const QString &target, LevelTiles &tiles)
    : m_level(level), m_target(target), m_tiles(tiles)
{
}

void ObjectNodes::addTypeTiles()
{
    const LegendArt &art = *m_level.art().legends.at({});
    for (const EntryPieces &type : art.types) {
        for (int index = 0; index < type.variations * type.frames; ++index) {
            if (const ArtPiece &piece = art.pieces[type.firstPiece + index]; !piece.isMissing())
                m_tiles.sheets.use({&piece}, nullptr, Json::object(), {});
        }
    }
}

TileUse ObjectNodes::tileOf(const ResolvedLayer &layer, const PlacedPiece &placed)
{
    if (layer.hasPieces())
        return m_tiles.of(layer).objectTile(placed, {});
    const TileLook look = objectTileLook(placed, {});
    TileUse use = m_tiles.sheets.use(look, nullptr, Json::object(), {});
    use.turn = placed.turn ^ look.turn;
    return use;
}

/// A layer with a legend of its own also has the level's types.
const ObjectType *ObjectNodes::typeOf(const ResolvedObject &object) const
{
    return object.type ? object.type : m_level.source().type(typeNameOf(object));
}

QString ObjectNodes::scenePathOf(const ResolvedLayer &layer, const ObjectType &type)
{
    if (type.scene.contains("://"))
        return type.scene;
    const LoadedLevel &source = m_level.source();
    const Legend &nearest = layer.hasPieces() ? layer.legend() : source.legend();
    const Legend &owner = nearest.type(type.name) == &type ? nearest : source.matcher->legend();
    const QString path = resolveBeside(owner.path, type.scene);
    if (!QFileInfo::exists(path))
        m_notes.push_back(note(
            owner.path,
            Tr::tr("the scene of \"%1\" is not at %2, and Godot needs it to open the level").arg(type.name, path)));
    return relativeTo(m_target, path);
}

Result<bool> ObjectNodes::prepare(const ResolvedLayer &layer, const Progress &progress)
{
    bool hasAny = false;
    TW_TRY(m_level.forEachObject(layer, [&](const ResolvedObject &object) {
        hasAny = true;
        if (const ObjectType *type = typeOf(object); type && !type->scene.isEmpty()) {
            if (!m_sceneOfType.contains(type)) {
                m_sceneOfType.insert(type, m_scenes.size());
                m_scenes << scenePathOf(layer, *type);
            }
            return progress.check();
        }
        for (const ObjectArt &art : object.art) {
            if (!art.placed.isBlank()) {
                const TileUse use = tileOf(layer, art.placed);
                m_sheetUses.try_emplace(use.tileset, use);
            }
        }
        return progress.check();
    }));
    return hasAny;
}

std::string ObjectNodes::resources(const std::vector<TiledTileset> &tilesets) const
{
    std::string text;
    for (qsizetype index = 0; index < m_scenes.size(); ++index)
        text += externalResource("PackedScene", m_scenes[index], "scene_" + std::to_string(index));
    for (const auto &[tileset, use] : m_sheetUses) {
        const int source = AtlasTile::of(m_tiles.sheets.gidOf(use), tilesets).source;
        text += externalResource("Texture2D", tilesets[source].image.path, "sheet_" + std::to_string(source));
    }
    return text;
}

Status ObjectNodes::write(const ResolvedLayer &layer, const QString &parent, const std::vector<TiledTileset> &tilesets,
                          SceneWriter &scene)
{
    return m_level.forEachObject(layer, [&](const ResolvedObject &object) {
        const QString type = typeNameOf(object);
        const qsizetype instance = m_sceneOfType.value(typeOf(object), -1);
        std::string kind =
            instance < 0 ? "type=\"Node2D\"" : "instance=ExtResource(\"scene_" + std::to_string(instance) + "\")";
        if (!type.isEmpty())
            kind.insert(0, "groups=[" + quoted(type) + "] ");
        const QString name = type.isEmpty() ? "object" : type;
        const QString node =
            scene.addNode(parent, object.placed ? name + ' ' + QString::number(object.placed->id) : name, kind);
        const QPointF centre = object.box.center();
        scene.set("position", vector(object.placed ? m_level.rotationOf(*object.placed).map(centre) : centre));
        if (object.placed && object.placed->rotation != 0)
            scene.set("rotation", real(qDegreesToRadians(object.placed->rotation)));
        scene.setMetadata(metadataOf(object));
        if (instance < 0) {
            for (const ObjectArt &art : object.art) {
                if (!art.placed.isBlank())
                    writeSprite(layer, art, centre, node, tilesets, scene);
            }
            writeCollision(layer, object, node, scene);
        }
        scene.finish(node);
        return scene.out.flushIfFull();
    });
}

void ObjectNodes::writeSprite(const ResolvedLayer &layer, const ObjectArt &art, QPointF centre, const QString &parent,
                              const std::vector<TiledTileset> &tilesets, SceneWriter &scene)
{
    const AtlasTile tile = AtlasTile::of(m_tiles.sheets.gidOf(tileOf(layer, art.placed)), tilesets);
    scene.addNode(parent, "Sprite", "type=\"Sprite2D\"");
    scene.set("position", vector(art.box.topLeft() - centre));
    if (const QSizeF size = tile.region.size(); art.box.size() != size)
        scene.set("scale", vector({art.box.width() / size.width(), art.box.height() / size.height()}));
    scene.set("texture", "ExtResource(\"sheet_" + std::to_string(tile.source) + "\")");
    scene.set("centered", "false");
    if ((tile.turn & MirrorX) != 0)
        scene.set("flip_h", "true");
    if ((tile.turn & MirrorY) != 0)
        scene.set("flip_v", "true");
    scene.set("region_enabled", "true");
    scene.set("region_rect", rect(tile.region));
}

void ObjectNodes::writeCollision(const ResolvedLayer &layer, const ResolvedObject &object, const QString &parent,
                                 SceneWriter &scene) const
{
    const int entry = object.placed || object.art.empty() ? -1 : object.art.front().placed.entry;
    Role role = entry < 0 ? Role::None : layer.legend().entries[entry].role.kind;
    if (const ObjectType *type = typeOf(object); role == Role::None && type)
        role = type->role.kind;
    if (role != Role::Solid && role != Role::Platform)
        return;
    const std::vector<QPolygonF> outlines = outlinesOf(object, layer.grid);
    if (outlines.empty())
        return;
    const QString body = scene.addNode(parent, "Body", "type=\"StaticBody2D\"");
    for (const QPolygonF &outline : outlines) {
        scene.addNode(body, "Shape", "type=\"CollisionPolygon2D\"");
        scene.set("polygon", polygon(outline.translated(-object.box.center())));
        if (role == Role::Platform)
            scene.set("one_way_collision", "true");
    }
    scene.finish(body);
}

} // namespace tw::godot
