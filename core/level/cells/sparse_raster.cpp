#include "core/level/cells/sparse_raster.h"

#include <algorithm>

namespace tw {

Raster rasterOfSamples(QSize size, SparseSamples samples)
{
    std::ranges::sort(samples);
    auto next = samples.begin();
    return Raster::fromRows(size, [&](int y, std::span<Sample> row) {
        std::ranges::fill(row, 0);
        for (; next != samples.end() && next->first / size.width() == y; ++next)
            row[next->first % size.width()] = next->second;
    });
}

} // namespace tw
