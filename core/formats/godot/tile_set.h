#pragma once

#include "core/formats/tiled/tiled_map.h"
#include "core/grid/projection.h"

#include <set>

namespace tw::godot {

/// The size of a tile that makes Godot step from cell to cell as the grid does, where there is one.
QSize tileSizeFor(const Projection &grid);
/// Says so if there is none. `file` is the legend.
Diagnostics gridWarnings(const Projection &grid, const QString &file);

/// Where a gid is among a map's tilesets, each of which is one of Godot's sources.
struct AtlasTile {
    int source = 0;
    QPoint place;
    int turn = 0;
    QRect region; ///< In the sheet.

    static AtlasTile of(quint32 gid, const std::vector<TiledTileset> &tilesets);
};

/// A TileSet resource with these of the tilesets, for a file beside their sheets.
QByteArray tileSetText(const Projection &grid, const std::vector<TiledTileset> &tilesets, const std::set<int> &sources);

} // namespace tw::godot
