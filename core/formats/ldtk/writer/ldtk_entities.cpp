#include "core/formats/ldtk/writer/ldtk_entities.h"

#include "core/formats/ldtk/ldtk_remarks.h"

#include <cmath>

namespace tw {
namespace {

constexpr QRgb usualEntityColor = 0xFF8FA8C8;

} // namespace

LdtkEntities::Definition &LdtkEntities::definitionOf(const QString &type, const ObjectType *described, QRgb color,
                                                     int grid)
{
    const auto [found, isNew] = m_definitions.try_emplace(type);
    Definition &definition = found->second;
    if (isNew) {
        definition.identifier = m_names.take(type, "object", m_ledger);
        definition.uid = m_ledger.takeUid();
        definition.color = described && described->color ? *described->color : color != 0 ? color : usualEntityColor;
        const QSizeF cells = described ? described->size.value_or(QSizeF(1, 1)) : QSizeF(1, 1);
        definition.size = (cells * grid).boundedTo({1e9, 1e9}).toSize().expandedTo({1, 1});
    }
    return definition;
}

void LdtkEntities::describe(const ObjectType &type, int grid)
{
    if (type.name != levelTypeName && !m_definitions.contains(type.name))
        definitionOf(type.name, &type, 0, grid).fields.add(Json::object(), &type, m_ledger);
}

void LdtkEntities::add(LdtkEntity &entity, const ObjectType *described, QRgb color, int grid)
{
    Definition &definition = definitionOf(entity.type, described, color, grid);
    // A type that had to be respelled is kept as a field, so that the game can still read it.
    if (!entity.type.isEmpty() && entity.type.toStdString() != definition.identifier) {
        Json fields{{"type", entity.type.toStdString()}};
        fields.update(entity.fields);
        entity.fields = std::move(fields);
    }
    definition.fields.add(entity.fields, described, m_ledger);
    definition.isResizable = definition.isResizable || entity.box.size() != definition.size;
    definition.ellipses += entity.isEllipse ? 1 : 0;
    if (definition.count++ == 0)
        definition.tile = entity.tile;
    else if (entity.tile != definition.tile && definition.lookUid < 0)
        definition.lookUid = m_ledger.takeUid();
    if (definition.lookUid >= 0 && entity.tile.isNull())
        definition.tile = {};
}

void LdtkEntities::settle(LdtkEnums &enums, qint64 tileset)
{
    m_tileset = tileset;
    for (auto &[type, definition] : m_definitions)
        definition.fields.settle(enums, m_ledger);
}

Json LdtkEntities::tileJson(const QRect &tile) const
{
    if (tile.isNull())
        return nullptr;
    return {{"tilesetUid", m_tileset}, {"x", tile.x()}, {"y", tile.y()}, {"w", tile.width()}, {"h", tile.height()}};
}

Json LdtkEntities::definitions() const
{
    static const Json constants = Json::parse(R"({
        "tags": [], "exportToToc": false, "allowOutOfBounds": true, "doc": null, "keepAspectRatio": false,
        "tileOpacity": 1, "hollow": false, "tileRenderMode": "Stretch", "uiTileRect": null, "nineSliceBorders": [],
        "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0})");
    Json all = Json::array();
    for (const auto &[type, each] : m_definitions) {
        const bool hasTile = !each.tile.isNull();
        const bool isRound = each.count > 0 && each.ellipses == each.count;
        Json definition{{"identifier", each.identifier},
                        {"uid", each.uid},
                        {"width", each.size.width()},
                        {"height", each.size.height()},
                        {"resizableX", each.isResizable},
                        {"resizableY", each.isResizable},
                        {"color", ldtkColor(each.color)},
                        {"renderMode", hasTile   ? "Tile"
                                       : isRound ? "Ellipse"
                                                 : "Rectangle"},
                        {"showName", !hasTile},
                        {"fillOpacity", hasTile ? 0 : 1},
                        {"lineOpacity", hasTile ? 0 : 1},
                        {"tilesetId", hasTile ? Json(m_tileset) : Json()},
                        {"tileRect", tileJson(each.tile)},
                        {"fieldDefs", each.fields.definitions()}};
        if (each.lookUid >= 0)
            definition["fieldDefs"].push_back(LdtkFields::lookDefinition(each.lookUid, m_tileset));
        definition.update(constants);
        if (!type.isEmpty() && type.toStdString() != each.identifier)
            definition["doc"] = (ldtk_remarks::typeOf(QString::fromStdString(each.identifier)) + type).toStdString();
        all.push_back(std::move(definition));
    }
    return all;
}

Json LdtkEntities::instance(const LdtkEntity &entity, int grid, QPoint origin, const LdtkRefLookup &lookUp) const
{
    const Definition &definition = m_definitions.at(entity.type);
    Json fields = definition.fields.instances(entity.fields, lookUp);
    if (definition.lookUid >= 0)
        fields.push_back(LdtkFields::lookInstance(definition.lookUid, tileJson(entity.tile)));
    const QRect &box = entity.box;
    return {{"__identifier", definition.identifier},
            {"__grid", {box.x() / grid, box.y() / grid}},
            {"__pivot", {0, 0}},
            {"__tags", Json::array()},
            {"__tile", tileJson(entity.tile)},
            {"__smartColor", ldtkColor(definition.color)},
            {"__worldX", qint64{origin.x()} + box.x()},
            {"__worldY", qint64{origin.y()} + box.y()},
            {"width", box.width()},
            {"height", box.height()},
            {"defUid", definition.uid},
            {"px", {box.x(), box.y()}},
            {"fieldInstances", std::move(fields)}};
}

} // namespace tw
