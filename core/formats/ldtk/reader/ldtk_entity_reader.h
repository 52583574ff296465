#pragma once

#include "core/formats/ldtk/reader/ldtk_entity_art.h"
#include "core/legend/object_type.h"

#include <QHash>
#include <QSet>

namespace tw {

/// Turns entities and their definitions into objects and types.
class LdtkEntityReader {
public:
    /// `grid` is the side of the main layer's cells.
    LdtkEntityReader(LdtkNode definitions, int grid, const LdtkTilesets &tilesets, ImportedProject &project);

    /// With the type `level` if levels have fields.
    [[nodiscard]] const std::vector<ObjectType> &types() const { return m_types; }

    /// Call it for every level before reading any, since references lead across levels.
    void numberEntities(LdtkNode level, const QString &levelName);
    /// Takes a level's layers from the back to the front. The objects' ids follow on from `lastId`.
    ObjectLayer objectsOf(LdtkNode layer, const QString &levelName, ObjectId &lastId);
    Json propertiesOf(LdtkNode level, const QString &levelName);

private:
    struct Place {
        QString level;
        double cells = 1; ///< Main cells in one cell of the layer.
    };

    [[nodiscard]] QSize sizeOf(LdtkNode entity, LdtkNode definition) const;
    ObjectType typeOf(LdtkNode entity);
    std::vector<TypedField> typedFields(LdtkNode definitions, LdtkNode owner);
    std::optional<TypedField> typedField(LdtkNode definition, LdtkNode owner);
    [[nodiscard]] QStringList targetsOf(LdtkNode field, LdtkNode owner) const;
    Json fieldsOf(LdtkNode owner, const Place &place, bool isEntity);
    Json valueOf(LdtkNode value, const QString &type, const Place &place);

    LdtkNode m_definitions;
    int m_grid;
    const LdtkTilesets &m_tilesets;
    ImportedProject &m_project;
    LdtkEntityArt m_art;
    std::map<int, LdtkNode> m_entities; ///< Definitions by uid.
    std::vector<ObjectType> m_types;
    QSet<int> m_addedFields; ///< By uid, as the next: see ldtk_remarks.
    QSet<int> m_jsonFields;
    QHash<QString, ObjectRef> m_byIid;
};

} // namespace tw
