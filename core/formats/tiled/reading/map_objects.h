#pragma once

#include "core/formats/tiled/reading/tile_palette.h"
#include "core/formats/tiled/reading/tiled_properties.h"
#include "core/grid/projection.h"

namespace tw::tiled {

/// Turns the object layers of one map into ours.
class MapObjects {
public:
    /// `origin` is where the level starts, in the units that the map measures objects in.
    MapObjects(SharedFiles &files, QString file, const TilePalette &palette, const Projection &grid, QPointF origin,
               TypeGatherer &types);

    /// Call it for every layer first, so that an object without an id can get one that no other has.
    void reserveIds(Node layer);
    Result<ObjectLayer> read(Node layer, QRgb tint);
    [[nodiscard]] ObjectId lastId() const { return m_lastId; }

private:
    struct Merged;

    Result<Merged> withTemplate(Node object);
    ObjectId idOf(Node object);
    void placeShape(Node object, LevelObject &made) const;
    Status placeTile(Node object, const TilePalette::Tile &tile, QRgb tint, LevelObject &made);
    void addFields(const Merged &merged, LevelObject &made);
    void sortTopDown(ObjectLayer &layer, const std::vector<double> &depths) const;
    void lose(const QString &cause, Node object) const;

    SharedFiles &m_files;
    QString m_file;
    const TilePalette &m_palette;
    Projection m_grid;
    QPointF m_origin;
    TypeGatherer &m_types;
    std::map<QString, TilePalette> m_templatePalettes;
    std::map<std::tuple<const Tileset *, int, QRgb>, Json> m_looks;
    QSet<ObjectId> m_ids;    ///< All that the map has.
    QSet<ObjectId> m_placed; ///< Those given out so far.
    ObjectId m_lastId = 0;
};

} // namespace tw::tiled
