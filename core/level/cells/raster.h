#pragma once

#include "core/grid/cell_set.h"
#include "core/level/cells/chunk.h"

#include <QList>

#include <functional>
#include <memory>

namespace tw {

using SampleTest = std::function<bool(Sample)>;

/// The chunks in which two rasters of one size differ, which is all that an undo step needs.
struct RasterPatch {
    struct Change {
        QPoint chunk;
        std::shared_ptr<const Chunk> before;
        std::shared_ptr<const Chunk> after;
    };

    std::vector<Change> changes;

    [[nodiscard]] RasterPatch reversed() const;
    /// The smallest rectangle around the cells that differ.
    [[nodiscard]] QRect bounds() const;
    [[nodiscard]] qsizetype bytes() const;
};

/// A rectangle of samples in shared chunks: a copy is cheap, and an edit replaces only the chunks it touches.
class Raster {
public:
    Raster() = default;
    Raster(QSize size, Sample fill);
    /// Asks `readRow` for each row once, top first.
    static Raster fromRows(QSize size, const std::function<void(int y, std::span<Sample> row)> &readRow);

    [[nodiscard]] bool isNull() const { return m_chunks.empty(); }
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }

    [[nodiscard]] Sample at(QPoint cell) const
    {
        return chunk(cell.x() / Chunk::side, cell.y() / Chunk::side).at(cell.x() % Chunk::side, cell.y() % Chunk::side);
    }
    /// Fills `out` from cell (left, y) on.
    void readRow(int y, std::span<Sample> out, int left = 0) const;

    /// Calls `visit(sample, left, right)` for runs that cover a row from `from` up to `to`. Neighbours may be equal.
    template <typename Visit>
    void forEachRun(int y, int from, int to, Visit &&visit) const
    {
        for (int column = from / Chunk::side; from < to && column * Chunk::side < to; ++column) {
            const int origin = column * Chunk::side;
            chunk(column, y / Chunk::side).forEachRun(y % Chunk::side, [&](Sample sample, int left, int right) {
                if (origin + right > from && origin + left < to)
                    visit(sample, std::max(origin + left, from), std::min(origin + right, to));
            });
        }
    }

    [[nodiscard]] int chunkColumns() const { return (width() + Chunk::side - 1) / Chunk::side; }
    [[nodiscard]] int chunkRows() const { return (height() + Chunk::side - 1) / Chunk::side; }
    [[nodiscard]] int chunkCount() const { return chunkColumns() * chunkRows(); }
    [[nodiscard]] const Chunk &chunk(int column, int row) const { return *m_chunks[row * chunkColumns() + column]; }
    [[nodiscard]] bool holds(const SampleTest &test) const;
    [[nodiscard]] qsizetype bytes() const;

    /// Lets `change` rewrite the samples of each part of `cells`. Cells outside the raster are ignored.
    void edit(const CellSet &cells, const std::function<void(const Span &, std::span<Sample>)> &change);
    void paint(const CellSet &cells, Sample sample);

    /// `other` has the same size.
    [[nodiscard]] RasterPatch patchTo(const Raster &other) const;
    void apply(const RasterPatch &patch);

    bool operator==(const Raster &other) const { return m_size == other.m_size && patchTo(other).changes.empty(); }

private:
    friend class RasterBuilder;

    QSize m_size{0, 0};
    QList<std::shared_ptr<const Chunk>> m_chunks;
};

/// Packs rows as they arrive, so that the unpacked picture never exists.
class RasterBuilder {
public:
    explicit RasterBuilder(QSize size);

    /// Where the next row goes. Fill it, then call commitRow().
    std::span<Sample> nextRow();
    void commitRow();
    /// After the last row.
    Raster take() { return std::move(m_raster); }

private:
    Raster m_raster;
    qsizetype m_stride;
    std::vector<Sample> m_band;
    int m_rows = 0;
};

} // namespace tw
