#pragma once

#include "core/tile/tile_art.h"

namespace tw {

struct TileRenderOptions {
    double resize = 1;
    bool border = true;
};

struct RenderedTile {
    QImage picture; ///< Straight Format_ARGB32; null after an error.
    Outcome outcome;
};

/// `file` is for messages.
RenderedTile renderTile(Tile tile, const QString &file, const AssetLibraryPtr &library,
                        const TileRenderOptions &options = {});
/// The dependencies include the Tile File.
RenderedTile renderTileFile(const QString &path, const AssetLibraries &libraries,
                            const TileRenderOptions &options = {});

/// Everything that rendering the file would report.
Diagnostics checkTileFile(const QString &path, const AssetLibraries &libraries);

} // namespace tw
