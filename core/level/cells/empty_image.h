#pragma once

#include "core/legend/legend.h"
#include "core/level/cells/cell_image.h"

namespace tw {

/// A new level's image: so many cells of what erasing leaves, at the legend's scale.
Result<CellImage> emptyCellImage(QSize size, const Legend &legend);

} // namespace tw
