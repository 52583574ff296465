#pragma once

#include "core/level/meaning/merged_objects.h"

namespace tw {

/// Lists a level's objects by x and then y, a band of one chunk's width at a time, so that they need not all be held.
class PaintedObjects {
public:
    /// With `flipY`, y counts from the bottom for the order.
    PaintedObjects(Raster cells, Meanings &meanings, bool flipY);

    [[nodiscard]] int bandCount() const { return m_cells.chunkColumns(); }
    /// The objects whose left edge is in this column of chunks.
    [[nodiscard]] std::vector<PaintedObject> band(int index) const;
    [[nodiscard]] std::vector<PaintedObject> all() const;
    /// The objects that cover a cell.
    [[nodiscard]] std::vector<PaintedObject> at(QPoint cell) const;

    /// Follows an edit, and returns the bands that it may have changed.
    std::vector<int> apply(const RasterPatch &patch);

private:
    /// Of objects that do not merge.
    [[nodiscard]] bool isSingle(int kind) const { return m_meanings->objectKind(kind).merge == Merge::None; }
    [[nodiscard]] bool holdsSingles(const Chunk &chunk) const;
    void addSingles(std::vector<PaintedObject> &objects, const Chunk &chunk, QPoint origin) const;

    Raster m_cells;
    Meanings *m_meanings;
    bool m_flipY;
    MergedObjects m_merged;
    bool m_hasSingles;
};

} // namespace tw
