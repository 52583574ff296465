#pragma once

#include "core/tile/tile_edits.h"

namespace tw {

// Both go by the box of each element's visible pixels.

/// `edge` is one flag: a side, or a centre.
void alignElements(Tile &tile, TileArt &art, const ElementRows &rows, Qt::AlignmentFlag edge);
/// Spaces the centres evenly between those of the outermost two.
void distributeElements(Tile &tile, TileArt &art, const ElementRows &rows, Qt::Orientation direction);

} // namespace tw
