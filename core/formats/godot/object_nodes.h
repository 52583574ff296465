#pragma once

#include "core/formats/godot/scene_writer.h"
#include "core/formats/tiled/level_tiles.h"

namespace tw::godot {

/// A level's objects as nodes, with their art on the level's sheets.
class ObjectNodes {
public:
    /// All outlive this.
    ObjectNodes(const ResolvedLevel &level, const QString &target, LevelTiles &tiles);

    /// Puts the art of every type on the sheets.
    void addTypeTiles();
    /// Does the same for a layer's objects, and says whether it has any.
    Result<bool> prepare(const ResolvedLayer &layer, const Progress &progress);
    /// What there is to say of the objects prepared since the last call.
    Diagnostics takeNotes() { return std::exchange(m_notes, {}); }

    /// The lines that name the scenes and sheets of the prepared objects.
    [[nodiscard]] std::string resources(const std::vector<TiledTileset> &tilesets) const;
    /// Once the sheets are laid out.
    Status write(const ResolvedLayer &layer, const QString &parent, const std::vector<TiledTileset> &tilesets,
                 SceneWriter &scene);

private:
    TileUse tileOf(const ResolvedLayer &layer, const PlacedPiece &placed);
    QString scenePathOf(const ResolvedLayer &layer, const ObjectType &type);
    [[nodiscard]] const ObjectType *typeOf(const ResolvedObject &object) const;
    void writeSprite(const ResolvedLayer &layer, const ObjectArt &art, QPointF centre, const QString &parent,
                     const std::vector<TiledTileset> &tilesets, SceneWriter &scene);
    void writeCollision(const ResolvedLayer &layer, const ResolvedObject &object, const QString &parent,
                        SceneWriter &scene) const;

    const ResolvedLevel &m_level;
    const QString &m_target;
    LevelTiles &m_tiles;
    QStringList m_scenes;
    Diagnostics m_notes;
    QHash<const ObjectType *, qsizetype> m_sceneOfType;
    std::map<int, TileUse> m_sheetUses; ///< One from each tileset that a sprite shows.
};

} // namespace tw::godot
