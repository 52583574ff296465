#pragma once

#include "core/level/cells/raster.h"
#include "core/level/meaning/meanings.h"

namespace tw {

/// How many cells use each entry of a legend, kept up to date a chunk at a time.
class Census {
public:
    Census(const Raster &cells, Meanings &meanings);

    void apply(const RasterPatch &patch);

    [[nodiscard]] const std::vector<qint64> &cellsByEntry() const { return m_cellsByEntry; }
    [[nodiscard]] qint64 unknownCells() const { return m_unknownCells; }

private:
    void count(const Chunk &chunk, int sign);

    Meanings *m_meanings;
    std::vector<qint64> m_cellsByEntry;
    qint64 m_unknownCells = 0;
};

/// Calls `visit(sample, cells)` so that every cell is counted once. A sample may come up several times.
void forEachSampleCount(const Raster &cells, const std::function<void(Sample, int)> &visit);

/// The first cell in reading order that passes the test.
std::optional<QPoint> firstCellWhere(const Raster &cells, const SampleTest &test);

} // namespace tw
