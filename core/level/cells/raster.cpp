#include "core/level/cells/raster.h"

namespace tw {
namespace {

using ChunkSamples = std::array<Sample, Chunk::side * Chunk::side>;

/// Empty stretches of a level all share one chunk.
std::shared_ptr<const Chunk> shareChunk(Chunk chunk, std::shared_ptr<const Chunk> &lastUniform)
{
    if (!chunk.isUniform())
        return std::make_shared<const Chunk>(std::move(chunk));
    if (!lastUniform || *lastUniform != chunk)
        lastUniform = std::make_shared<const Chunk>(std::move(chunk));
    return lastUniform;
}

QRect differingCells(const Chunk &before, const Chunk &after)
{
    QRect cells;
    std::array<Sample, Chunk::side> was{};
    std::array<Sample, Chunk::side> now{};
    for (int y = 0; y < before.size().height(); ++y) {
        before.readRow(y, was.data());
        after.readRow(y, now.data());
        const auto left = std::ranges::mismatch(was, now).in1 - was.begin();
        const auto right = was.rend() - std::mismatch(was.rbegin(), was.rend(), now.rbegin()).first;
        if (left < right)
            cells |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return cells;
}

} // namespace

RasterPatch RasterPatch::reversed() const
{
    RasterPatch back = *this;
    for (Change &change : back.changes)
        std::swap(change.before, change.after);
    return back;
}

QRect RasterPatch::bounds() const
{
    // Past a few chunks, comparing cells costs more than it can save.
    const bool exact = changes.size() <= 16;
    QRect cells;
    for (const Change &change : changes) {
        const QRect inside = exact ? differingCells(*change.before, *change.after) : QRect({}, change.after->size());
        cells |= inside.translated(change.chunk * Chunk::side);
    }
    return cells;
}

qsizetype RasterPatch::bytes() const
{
    qsizetype total = 0;
    for (const Change &change : changes)
        total += qsizetype{sizeof(Change)} + change.before->bytes() + change.after->bytes();
    return total;
}

Raster::Raster(QSize size, Sample fill) : m_size(size)
{
    std::array<Sample, Chunk::side> row{};
    row.fill(fill);
    std::shared_ptr<const Chunk> last;
    for (int top = 0; top < height(); top += Chunk::side) {
        for (int left = 0; left < width(); left += Chunk::side) {
            const QSize part(std::min(Chunk::side, width() - left), std::min(Chunk::side, height() - top));
            if (!last || last->size() != part)
                last = std::make_shared<const Chunk>(row.data(), 0, part);
            m_chunks.push_back(last);
        }
    }
}

Raster Raster::fromRows(QSize size, const std::function<void(int, std::span<Sample>)> &readRow)
{
    RasterBuilder builder(size);
    for (int y = 0; y < size.height(); ++y) {
        readRow(y, builder.nextRow());
        builder.commitRow();
    }
    return builder.take();
}

void Raster::readRow(int y, std::span<Sample> out, int left) const
{
    forEachRun(y, left, left + static_cast<int>(out.size()), [&](Sample sample, int from, int to) {
        std::fill(out.begin() + (from - left), out.begin() + (to - left), sample);
    });
}

bool Raster::holds(const SampleTest &test) const
{
    return std::ranges::any_of(m_chunks, [&](const auto &each) { return each->holds(test); });
}

qsizetype Raster::bytes() const
{
    qsizetype total = 0;
    for (const auto &each : m_chunks)
        total += each->bytes();
    return total;
}

void Raster::edit(const CellSet &cells, const std::function<void(const Span &, std::span<Sample>)> &change)
{
    const QRect area = cells.bounds() & rect();
    if (area.isEmpty())
        return;
    std::vector<std::vector<Span>> parts(chunkColumns());
    std::shared_ptr<const Chunk> lastUniform;
    ChunkSamples samples;
    for (int row = area.top() / Chunk::side; row <= area.bottom() / Chunk::side; ++row) {
        const int top = row * Chunk::side;
        for (const Span &span : cells.rows(top, std::min(top + Chunk::side, height()) - 1)) {
            const int right = std::min(span.right, width());
            for (int left = std::max(span.left, 0); left < right; left = (left / Chunk::side + 1) * Chunk::side)
                parts[left / Chunk::side].push_back(
                    {span.y, left, std::min(right, (left / Chunk::side + 1) * Chunk::side)});
        }
        for (int column = area.left() / Chunk::side; column <= area.right() / Chunk::side; ++column) {
            if (parts[column].empty())
                continue;
            std::shared_ptr<const Chunk> &stored = m_chunks[row * chunkColumns() + column];
            for (int y = 0; y < stored->size().height(); ++y)
                stored->readRow(y, &samples[y * Chunk::side]);
            for (const Span &part : parts[column])
                change(part, std::span(samples).subspan((part.y - top) * Chunk::side + part.left % Chunk::side,
                                                        part.right - part.left));
            parts[column].clear();
            if (Chunk edited(samples.data(), Chunk::side, stored->size()); edited != *stored)
                stored = shareChunk(std::move(edited), lastUniform);
        }
    }
}

void Raster::paint(const CellSet &cells, Sample sample)
{
    edit(cells, [sample](const Span &, std::span<Sample> part) { std::ranges::fill(part, sample); });
}

RasterPatch Raster::patchTo(const Raster &other) const
{
    RasterPatch patch;
    if (m_chunks.isSharedWith(other.m_chunks))
        return patch;
    for (int index = 0; index < std::ssize(m_chunks); ++index) {
        const auto &before = m_chunks[index];
        const auto &after = other.m_chunks[index];
        if (before != after && *before != *after)
            patch.changes.push_back({QPoint(index % chunkColumns(), index / chunkColumns()), before, after});
    }
    return patch;
}

void Raster::apply(const RasterPatch &patch)
{
    for (const RasterPatch::Change &change : patch.changes)
        m_chunks[change.chunk.y() * chunkColumns() + change.chunk.x()] = change.after;
}

// The padding keeps the rows of a chunk from competing for one cache set when the width is a power of two.
RasterBuilder::RasterBuilder(QSize size)
    : m_stride(size.width() + 16), m_band(m_stride * std::min(Chunk::side, size.height()))
{
    m_raster.m_size = size;
}

std::span<Sample> RasterBuilder::nextRow()
{
    return std::span(m_band).subspan(m_rows % Chunk::side * m_stride, m_raster.width());
}

void RasterBuilder::commitRow()
{
    ++m_rows;
    if (m_rows % Chunk::side != 0 && m_rows != m_raster.height())
        return;
    std::shared_ptr<const Chunk> lastUniform;
    for (int left = 0; left < m_raster.width(); left += Chunk::side) {
        const QSize part(std::min(Chunk::side, m_raster.width() - left), (m_rows - 1) % Chunk::side + 1);
        m_raster.m_chunks.push_back(shareChunk(Chunk(&m_band[left], m_stride, part), lastUniform));
    }
}

} // namespace tw
