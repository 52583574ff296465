#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/export_job.h"
#include "core/formats/loaded_world.h"

namespace tw {

/// Where the picture of a level with this grid lies in the world's, if its top left cell is at `cell`.
QRectF pictureInWorld(const Projection &grid, QPoint cell);

/// Each level with its art. Warns of those whose pushed rows or columns do not continue their neighbours'.
Result<std::vector<ResolvedLevel>> resolveWorld(const LoadedWorld &world, ExportJob &job);

} // namespace tw
