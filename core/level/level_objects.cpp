#include "core/level/level_objects.h"

#include <set>
#include <utility>

namespace tw {
namespace {

/// Cells of one object kind in the current row, and the row where their rectangle began.
struct Stretch {
    int kind = 0;
    int left = 0;
    int right = 0;
    int top = 0;

    auto operator<=>(const Stretch &) const = default;
};

/// Joins cells into rectangles a row at a time: one grows down for as long as the row below has all of its columns.
class MergeSweep {
public:
    MergeSweep(const Meanings &meanings, int bands) : byBand(bands), m_meanings(meanings) {}

    /// `runs` are sorted, and those of one kind do not touch.
    void addRow(int y, const std::vector<Stretch> &runs)
    {
        const std::vector<Stretch> above = std::exchange(m_growing, {});
        auto next = above.begin();
        for (Stretch run : runs) {
            for (; next != above.end() && std::tie(next->kind, next->left) < std::tie(run.kind, run.right); ++next) {
                if (next->kind != run.kind || next->left < run.left || next->right > run.right) {
                    close(*next, y);
                    continue;
                }
                begin({run.kind, run.left, next->left, y});
                m_growing.push_back(*next);
                run.left = next->right;
            }
            begin(run);
        }
        for (; next != above.end(); ++next)
            close(*next, y);
    }

    std::vector<std::vector<PlacedObject>> byBand;

private:
    void begin(const Stretch &free)
    {
        if (free.left == free.right)
            return;
        const Merge merge = m_meanings.objectKind(free.kind).merge;
        if (merge == Merge::Rows)
            close(free, free.top + 1);
        else if (merge == Merge::Rects)
            m_growing.push_back(free);
        for (int x = free.left; merge == Merge::Columns && x < free.right; ++x)
            m_growing.push_back({free.kind, x, x + 1, free.top});
    }

    void close(const Stretch &done, int below)
    {
        byBand[done.left / Chunk::side].push_back(
            {QRect(done.left, done.top, done.right - done.left, below - done.top), done.kind});
    }

    const Meanings &m_meanings;
    std::vector<Stretch> m_growing;
};

void joinTouching(std::vector<Stretch> &runs)
{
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
}

/// Calls `visit(kind, left, right)` for each object kind in each run of a chunk's row, in the level's columns.
template <typename Visit>
void forEachObjectRun(const Raster &cells, Meanings &meanings, int column, int y, Visit visit)
{
    const int origin = column * Chunk::side;
    cells.chunk(column, y / Chunk::side).forEachRun(y % Chunk::side, [&](Sample sample, int left, int right) {
        for (const int kind : meanings.of(sample).objects)
            visit(kind, origin + left, origin + right);
    });
}

} // namespace

LevelObjects::LevelObjects(Raster cells, Meanings &meanings, bool flipY)
    : m_cells(std::move(cells)), m_meanings(&meanings), m_flipY(flipY), m_merged(mergedByBand())
{
}

bool LevelObjects::holdsMerged(const Chunk &chunk) const
{
    return chunk.holds([this](Sample sample) {
        return std::ranges::any_of(m_meanings->of(sample).objects,
                                   [this](int kind) { return m_meanings->objectKind(kind).merge != Merge::None; });
    });
}

std::vector<std::vector<PlacedObject>> LevelObjects::mergedByBand() const
{
    MergeSweep sweep(*m_meanings, bandCount());
    if (std::ranges::all_of(m_meanings->legend().entries, [](const auto &each) { return each.merge == Merge::None; }))
        return std::move(sweep.byBand);
    std::vector<int> columns;
    std::vector<Stretch> runs;
    for (int y = 0; y < m_cells.height(); ++y) {
        if (y % Chunk::side == 0) {
            columns.clear();
            for (int column = 0; column < bandCount(); ++column) {
                if (holdsMerged(m_cells.chunk(column, y / Chunk::side)))
                    columns.push_back(column);
            }
        }
        runs.clear();
        for (const int column : columns) {
            forEachObjectRun(m_cells, *m_meanings, column, y, [&](int kind, int left, int right) {
                if (m_meanings->objectKind(kind).merge != Merge::None)
                    runs.push_back({kind, left, right, y});
            });
        }
        joinTouching(runs);
        sweep.addRow(y, runs);
    }
    sweep.addRow(m_cells.height(), {});
    return std::move(sweep.byBand);
}

std::vector<PlacedObject> LevelObjects::band(int index) const
{
    std::vector<PlacedObject> objects = m_merged[index];
    for (int row = 0; row < m_cells.chunkRows(); ++row) {
        const Chunk &chunk = m_cells.chunk(index, row);
        if (!chunk.holds([this](Sample sample) { return !m_meanings->of(sample).objects.empty(); }))
            continue;
        for (int y = row * Chunk::side; y < row * Chunk::side + chunk.size().height(); ++y) {
            forEachObjectRun(m_cells, *m_meanings, index, y, [&](int kind, int left, int right) {
                for (int x = left; m_meanings->objectKind(kind).merge == Merge::None && x < right; ++x)
                    objects.push_back({QRect(x, y, 1, 1), kind});
            });
        }
    }
    const auto place = [this](const PlacedObject &object) {
        return std::pair(object.cells.left(), m_flipY ? -object.cells.bottom() : object.cells.top());
    };
    std::ranges::sort(objects, [&](const PlacedObject &left, const PlacedObject &right) {
        if (place(left) != place(right))
            return place(left) < place(right);
        return m_meanings->objectKind(left.kind).entry < m_meanings->objectKind(right.kind).entry;
    });
    return objects;
}

std::vector<PlacedObject> LevelObjects::all() const
{
    std::vector<PlacedObject> objects;
    for (int index = 0; index < bandCount(); ++index) {
        const std::vector<PlacedObject> more = band(index);
        objects.insert(objects.end(), more.begin(), more.end());
    }
    return objects;
}

std::vector<PlacedObject> LevelObjects::at(QPoint cell) const
{
    std::vector<PlacedObject> objects;
    for (const int kind : m_meanings->of(m_cells.at(cell)).objects) {
        const size_t found = objects.size();
        if (m_meanings->objectKind(kind).merge == Merge::None)
            objects.push_back({QRect(cell, cell), kind});
        for (int index = cell.x() / Chunk::side; index >= 0 && objects.size() == found; --index) {
            std::ranges::copy_if(m_merged[index], std::back_inserter(objects), [&](const PlacedObject &object) {
                return object.kind == kind && object.cells.contains(cell);
            });
        }
    }
    return objects;
}

std::vector<int> LevelObjects::apply(const RasterPatch &patch)
{
    m_cells.apply(patch);
    std::set<int> changed;
    bool mergedChanged = false;
    for (const RasterPatch::Change &change : patch.changes) {
        changed.insert(change.chunk.x());
        mergedChanged = mergedChanged || holdsMerged(*change.before) || holdsMerged(*change.after);
    }
    if (mergedChanged) {
        const auto before = std::exchange(m_merged, mergedByBand());
        for (int index = 0; index < bandCount(); ++index) {
            if (before[index] != m_merged[index])
                changed.insert(index);
        }
    }
    return {changed.begin(), changed.end()};
}

} // namespace tw
