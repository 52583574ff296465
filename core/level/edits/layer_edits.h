#pragma once

#include "core/level/loaded_level.h"

namespace tw {

/// Whether its cells come from an Aseprite or OpenRaster file, which is never written.
bool isReadOnly(const CellLayer &layer);

/// What erasing leaves on a cell layer: its legend's `empty` on the main one or with a legend of its own that states
/// one, and else nothing, since the colour of air would hide the layers behind.
ColorKey erasedKey(const LoadedLevel &level, LayerId layer);
/// The same as a sample of `image`, which is to become the layer's.
Sample erasedSample(const LoadedLevel &level, LayerId layer, ImageInfo &image);
/// The cells that mean something else than an erased one.
CellSet paintedCells(const LoadedLevel &level, LayerId layer);

/// `wanted`, with a number if a layer has that name.
QString freeLayerName(const Level &level, const QString &wanted);
/// Transparent, and of the level's size. It has a palette if the level's legend has index keys.
CellLayer blankCellLayer(const LoadedLevel &level);
/// In front of the original. Its objects get new ids, and links among them lead to the copies.
LayerId duplicateLayer(Level &level, LayerId layer);
void moveLayer(Level &level, LayerId layer, int index);

/// Whether a level would still have a cell layer of its size.
bool canRemoveLayer(const Level &level, LayerId layer);
void removeLayer(Level &level, LayerId layer);

/// Whether the layer behind holds the same kind of thing, on the same grid and under the same legend.
bool canMergeDown(const LoadedLevel &level, LayerId layer);
Result<Level> mergedDown(const LoadedLevel &level, LayerId layer);

/// Every layer cropped or extended to `area`, in the main layer's cells. Objects and their points keep their cells, and
/// those whose cells are cut away go.
Result<Level> reframedLevel(const LoadedLevel &level, const QRect &area);
/// The main layer's cells around all that is painted or placed.
QRect contentBounds(const LoadedLevel &level);

} // namespace tw
