#pragma once

#include "core/project/plan/plan.h"
#include "core/tile/tile_export.h"

namespace tw {

/// One step for an atlas, else one for each tile. An empty target is beside each tile, and a folder mirrors the
/// folders that were searched. `source` is what lists the tiles.
void addTileSteps(Plan &plan, const QString &source, const std::vector<TileInput> &tiles, const ExportOrder &order);

/// The `tile` command and the editor's exports, for Tile Files and folders of them.
Plan planTiles(const QStringList &inputs, const ExportOrder &order);

} // namespace tw
