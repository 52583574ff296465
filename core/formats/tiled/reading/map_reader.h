#pragma once

#include "core/formats/tiled/reading/map_objects.h"
#include "core/level/level.h"

namespace tw::tiled {

/// Turns one Tiled map into a level and its legends.
class MapReader {
public:
    MapReader(SharedFiles &files, Document map);

    /// Reads all of it. The types of its objects go to `types`, which the maps of a world share.
    Status read(TypeGatherer &types);
    /// Adds the level to the project. `place` is in cells.
    Status add(const std::vector<ObjectType> &types, std::optional<QPoint> place);

    [[nodiscard]] const Projection &grid() const { return m_grid; }
    /// Where the level's picture starts in Tiled's, which is not at its corner in an infinite map.
    [[nodiscard]] QPointF pictureOrigin() const;

private:
    /// A layer that is no group, with what its groups give it.
    struct FlatLayer {
        Node node;
        bool visible = true;
        bool locked = false;
        double opacity = 1;
        QPointF offset;
        QPointF parallax{1, 1};
        QRgb tint = noTint;
        Properties properties;
    };

    void flatten(Node group, const FlatLayer &inherited);
    Status readGrid();
    Status findArea();
    Status addLayer(const FlatLayer &flat, MapObjects &objects);
    Result<std::optional<PictureLayer>> pictureOf(const FlatLayer &flat);
    void lose(const QString &cause, Node layer = {}) const;

    SharedFiles &m_files;
    Document m_map;
    Node m_root;
    TilePalette m_palette;
    std::vector<FlatLayer> m_layers;
    QRect m_area; ///< The map's cells that the level has.
    Projection m_grid;
    Level m_level;
    std::map<LayerId, QRgb> m_tints; ///< Of the cell layers that have one.
    std::map<QRgb, std::vector<LegendEntry>> m_entries;
    std::optional<QRgb> m_background;
};

} // namespace tw::tiled
