#pragma once

#include "core/formats/export_job.h"
#include "core/tile/tile_export.h"

namespace tw {

TileRenderOptions tileRenderOptions(const ExportOptions &options);

/// Packs the tiles, trimmed, onto sheets from `request.target` on, each with its JSON in TexturePacker's hash form.
/// Writes nothing if any tile fails.
Outcome writeAtlas(const std::vector<TileInput> &inputs, const ExportRequest &request, int jobs, Progress &progress);

} // namespace tw
