#pragma once

#include "core/tile/tile_renderer.h"
#include "ui/tile/panels/thumbnail_view.h"

namespace tw {

/// A tile's picture for a thumbnail, with a crossed box for missing art.
QImage tileThumbnail(const Tile &tile, const AssetLibraryPtr &library, QSize box);

/// Its key is the path. A tile that does not build shows as a failure.
Thumbnail thumbnailOfTileFile(const QString &path, const AssetLibraryPtr &library);
Thumbnail thumbnailOfAsset(const Asset &asset, const AssetLibraryPtr &library);

} // namespace tw
