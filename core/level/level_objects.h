#pragma once

#include "core/level/meanings.h"
#include "core/level/raster.h"

namespace tw {

struct PlacedObject {
    QRect cells;  ///< In the upright picture, whatever `flip_y` says. One cell unless its entry merges.
    int kind = 0; ///< For Meanings::objectKind().

    bool operator==(const PlacedObject &) const = default;
};

/// Lists a level's objects by x and then y, a band of one chunk's width at a time, so that they need not all be held.
class LevelObjects {
public:
    /// With `flipY`, y counts from the bottom for the order.
    LevelObjects(Raster cells, Meanings &meanings, bool flipY);

    [[nodiscard]] int bandCount() const { return m_cells.chunkColumns(); }
    /// The objects whose left edge is in this column of chunks.
    [[nodiscard]] std::vector<PlacedObject> band(int index) const;
    [[nodiscard]] std::vector<PlacedObject> all() const;
    /// The objects that cover a cell.
    [[nodiscard]] std::vector<PlacedObject> at(QPoint cell) const;

    /// Follows an edit, and returns the bands that it may have changed.
    std::vector<int> apply(const RasterPatch &patch);

private:
    [[nodiscard]] bool holdsMerged(const Chunk &chunk) const;
    [[nodiscard]] std::vector<std::vector<PlacedObject>> mergedByBand() const;

    Raster m_cells;
    Meanings *m_meanings;
    bool m_flipY;
    std::vector<std::vector<PlacedObject>> m_merged;
};

} // namespace tw
