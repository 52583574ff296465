#pragma once

#include "core/grid/grid.h"
#include "core/level/cells/raster.h"

namespace tw {

/// The cells inside `area` whose sample passes the test.
CellSet cellsWhere(const Raster &raster, const QRect &area, const SampleTest &test);
/// The cells that pass the test and are joined to `start` through neighbours that do; only inside `within` if that
/// is not empty.
CellSet floodCells(const Raster &raster, const Grid &grid, QPoint start, const SampleTest &test,
                   const CellSet &within = {});

/// The part of a raster under `area`, which may reach outside it; there it gets `fill`.
Raster reframed(const Raster &raster, const QRect &area, Sample fill);
Raster mapped(const Raster &raster, const std::function<Sample(Sample)> &map);
Raster flipped(const Raster &raster, Qt::Orientation direction);
Raster transposed(const Raster &raster);

/// The largest N for which every block of N x N samples is uniform.
int largestBlockSize(const Raster &raster);
/// One sample from the middle of each block.
Raster shrunk(const Raster &raster, int scale);

} // namespace tw
