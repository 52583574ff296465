#include "core/level/meaning/census.h"

namespace tw {

Census::Census(const Raster &cells, Meanings &meanings)
    : m_meanings(&meanings), m_cellsByEntry(meanings.legend().entries.size())
{
    for (int row = 0; row < cells.chunkRows(); ++row) {
        for (int column = 0; column < cells.chunkColumns(); ++column)
            count(cells.chunk(column, row), 1);
    }
}

void Census::apply(const RasterPatch &patch)
{
    for (const RasterPatch::Change &change : patch.changes) {
        count(*change.before, -1);
        count(*change.after, 1);
    }
}

void Census::count(const Chunk &chunk, int sign)
{
    chunk.forEachCount([&](Sample sample, int cells) {
        const Meaning &meaning = m_meanings->of(sample);
        for (const int entry : meaning.entries)
            m_cellsByEntry[entry] += sign * cells;
        m_unknownCells += meaning.unknown ? sign * cells : 0;
    });
}

void forEachSampleCount(const Raster &cells, const std::function<void(Sample, int)> &visit)
{
    for (int row = 0; row < cells.chunkRows(); ++row) {
        for (int column = 0; column < cells.chunkColumns(); ++column)
            cells.chunk(column, row).forEachCount(visit);
    }
}

std::optional<QPoint> firstCellWhere(const Raster &cells, const SampleTest &test)
{
    for (int row = 0; row < cells.chunkRows(); ++row) {
        std::optional<QPoint> first;
        for (int column = 0; column < cells.chunkColumns(); ++column) {
            const Chunk &chunk = cells.chunk(column, row);
            if (!chunk.holds(test))
                continue;
            for (int y = 0; y < (first ? first->y() : chunk.size().height()); ++y) {
                chunk.forEachRun(y, [&](Sample sample, int left, int /*right*/) {
                    if ((!first || y < first->y()) && test(sample))
                        first = QPoint(column * Chunk::side + left, y);
                });
            }
        }
        if (first)
            return *first + QPoint(0, row * Chunk::side);
    }
    return {};
}

} // namespace tw
