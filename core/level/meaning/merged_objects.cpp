#include "core/level/meaning/merged_objects.h"

#include <utility>

namespace tw {
namespace {

using Stretch = MergedObjects::Stretch;

class MergeSweep {
public:
    MergeSweep(const Meanings &meanings, std::vector<Stretch> above, int bands)
        : finished(bands), growing(std::move(above)), m_meanings(meanings)
    {
    }

    /// `runs` are sorted, and those of one kind do not touch.
    void addRow(int y, const std::vector<Stretch> &runs)
    {
        const std::vector<Stretch> above = std::exchange(growing, {});
        auto next = above.begin();
        for (Stretch run : runs) {
            run.top = y;
            for (; next != above.end() && std::tie(next->kind, next->left) < std::tie(run.kind, run.right); ++next) {
                if (next->kind != run.kind || next->left < run.left || next->right > run.right) {
                    close(*next, y);
                    continue;
                }
                begin({run.kind, run.left, next->left, y});
                growing.push_back(*next);
                run.left = next->right;
            }
            begin(run);
        }
        for (; next != above.end(); ++next)
            close(*next, y);
    }

    MergedObjects::Bands finished;
    std::vector<Stretch> growing;

private:
    void begin(const Stretch &free)
    {
        if (free.left == free.right)
            return;
        const Merge merge = m_meanings.objectKind(free.kind).merge;
        if (merge == Merge::Rows)
            close(free, free.top + 1);
        else if (merge == Merge::Rects)
            growing.push_back(free);
        for (int x = free.left; merge == Merge::Columns && x < free.right; ++x)
            growing.push_back({free.kind, x, x + 1, free.top});
    }

    void close(const Stretch &done, int below)
    {
        finished[done.left / Chunk::side].push_back(
            {QRect(done.left, done.top, done.right - done.left, below - done.top), done.kind});
    }

    const Meanings &m_meanings;
};

std::vector<Stretch> mergingRuns(const Raster &cells, Meanings &meanings, const std::vector<int> &chunkColumns, int y)
{
    std::vector<Stretch> runs;
    for (const int column : chunkColumns) {
        const int origin = column * Chunk::side;
        cells.chunk(column, y / Chunk::side).forEachRun(y % Chunk::side, [&](Sample sample, int left, int right) {
            for (const int kind : meanings.of(sample).objects) {
                if (meanings.objectKind(kind).merge != Merge::None)
                    runs.push_back({kind, origin + left, origin + right});
            }
        });
    }
    if (!std::ranges::is_sorted(runs))
        std::ranges::sort(runs);
    size_t kept = 0;
    for (const Stretch run : runs) {
        if (kept > 0 && runs[kept - 1].kind == run.kind && runs[kept - 1].right == run.left)
            runs[kept - 1].right = run.right;
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
    return runs;
}

} // namespace

MergedObjects::MergedObjects(const Raster &cells, Meanings &meanings) : m_meanings(&meanings)
{
    const auto merges = [](const LegendEntry &entry) { return entry.object && entry.merge != Merge::None; };
    if (std::ranges::none_of(meanings.legend().entries, merges))
        return;
    for (int row = 0; row < cells.chunkRows(); ++row)
        m_strips.push_back(sweep(cells, row));
}

bool MergedObjects::holdsMerged(const Chunk &chunk) const
{
    return chunk.holds([this](Sample sample) {
        return std::ranges::any_of(m_meanings->of(sample).objects,
                                   [this](int kind) { return m_meanings->objectKind(kind).merge != Merge::None; });
    });
}

MergedObjects::Strip MergedObjects::sweep(const Raster &cells, int chunkRow) const
{
    std::vector<int> columns;
    for (int column = 0; column < cells.chunkColumns(); ++column) {
        if (holdsMerged(cells.chunk(column, chunkRow)))
            columns.push_back(column);
    }
    MergeSweep rows(*m_meanings, chunkRow > 0 ? m_strips[chunkRow - 1].growing : std::vector<Stretch>(),
                    cells.chunkColumns());
    const int end = std::min((chunkRow + 1) * Chunk::side, cells.height());
    for (int y = chunkRow * Chunk::side; y < end; ++y)
        rows.addRow(y, mergingRuns(cells, *m_meanings, columns, y));
    if (end == cells.height())
        rows.addRow(end, {});
    return {std::move(rows.finished), std::move(rows.growing)};
}

std::set<int> MergedObjects::apply(const Raster &cells, const RasterPatch &patch)
{
    std::set<int> dueRows;
    for (const RasterPatch::Change &change : patch.changes) {
        if (!m_strips.empty() && (holdsMerged(*change.before) || holdsMerged(*change.after)))
            dueRows.insert(change.chunk.y());
    }
    std::set<int> changedBands;
    for (const int row : dueRows) {
        const Strip before = std::exchange(m_strips[row], sweep(cells, row));
        for (int band = 0; band < cells.chunkColumns(); ++band) {
            if (before.finished[band] != m_strips[row].finished[band])
                changedBands.insert(band);
        }
        // A set keeps its iterators, so the loop comes to this row next. Nothing grows past the last one.
        if (before.growing != m_strips[row].growing)
            dueRows.insert(row + 1);
    }
    return changedBands;
}

std::vector<PaintedObject> MergedObjects::inBand(int band) const
{
    std::vector<PaintedObject> objects;
    for (const Strip &strip : m_strips)
        objects.insert(objects.end(), strip.finished[band].begin(), strip.finished[band].end());
    return objects;
}

std::optional<PaintedObject> MergedObjects::covering(QPoint cell, int kind) const
{
    for (int row = cell.y() / Chunk::side; row < std::ssize(m_strips); ++row) {
        for (int band = cell.x() / Chunk::side; band >= 0; --band) {
            for (const PaintedObject &object : m_strips[row].finished[band]) {
                if (object.kind == kind && object.cells.contains(cell))
                    return object;
            }
        }
    }
    return {};
}

} // namespace tw
