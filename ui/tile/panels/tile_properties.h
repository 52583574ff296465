#pragma once

#include "ui/panels/property.h"
#include "ui/tile/tile_document.h"

namespace tw {

/// The selected elements' properties, or with no selection the tile's own.
Properties tileProperties(TileDocument &document);

} // namespace tw
