#pragma once

#include "core/formats/tiled/reading/tile_palette.h"
#include "core/level/cells/cell_image.h"

namespace tw::tiled {

/// What a tile layer's data covers, in the map's cells.
QRect extentOfTileLayer(Node layer);
/// What its numbers take when they are unpacked, cut short once that is past any limit.
qint64 unpackedSizeOfTileLayer(Node layer);

/// The cells `area` of a tile layer. It takes the layer's lists out of the document.
Result<CellImage> readTileLayer(Node layer, const QRect &area, Document &map, TilePalette &palette, Progress &progress);

} // namespace tw::tiled
