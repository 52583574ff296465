#pragma once

#include "core/level/cells/raster.h"

namespace tw {

/// Samples by their cell's place in reading order.
using SparseSamples = std::vector<std::pair<qint64, Sample>>;

/// All other cells are 0. Places past the last cell are ignored.
Raster rasterOfSamples(QSize size, SparseSamples samples);

} // namespace tw
