#pragma once

#include "core/formats/export_options.h"
#include "core/tile/tile_export.h"

namespace tw {

struct AtlasOptions {
    int size = defaultAtlasSize; ///< The most that a sheet measures each way.
    int jobs = 0;
};

/// Packs the tiles, trimmed, onto sheets from `request.target` on, each with its JSON in TexturePacker's hash form.
/// Writes nothing if any tile fails.
Outcome writeAtlas(const TileExport &request, const AtlasOptions &options, Progress &progress);

} // namespace tw
