#pragma once

#include "core/art/view/resolved_level.h"
#include "core/formats/export_options.h"
#include "core/formats/tiled/tiled_map.h"

namespace tw {

/// Says where the reader of a map in this form will not show what the art view does.
Diagnostics limitsOfReader(const ResolvedLevel &level, const TiledMap &map, TiledWriter form, Engine engine);

} // namespace tw
