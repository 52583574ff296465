#pragma once

#include "core/tile/tile_renderer.h"

namespace tw {

struct TileInput {
    QString path;
    QString pictureName; ///< `NAME.png`, relative to the folder that was searched.
};

/// The named files and the Tile Files below the named folders, each once. Trouble and the folders go to `planning`.
std::vector<TileInput> findTileFiles(const QStringList &inputs, Outcome &planning);

/// `NAME.png` beside `NAME.tile.txt`.
QString tilePicturePath(const QString &tilePath);

/// Writes the picture as a PNG, unless the diagnostics stop it or the target is a file that it was made from.
Outcome writeRenderedTile(const RenderedTile &rendered, const QString &target, bool strict = false);

} // namespace tw
