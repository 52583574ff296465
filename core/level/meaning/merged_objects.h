#pragma once

#include "core/level/cells/raster.h"
#include "core/level/meaning/meanings.h"

#include <set>

namespace tw {

struct PaintedObject {
    QRect cells;  ///< In the upright picture, whatever `flip_y` says. One cell unless its entry merges.
    int kind = 0; ///< For Meanings::objectKind().

    bool operator==(const PaintedObject &) const = default;
};

/// The objects of the entries that merge. They are found in one sweep down the rows, in which a rectangle grows for as
/// long as the next row has all of its columns. An edit sweeps again only until the state is as it was.
class MergedObjects {
public:
    /// Cells of one object kind in the row being swept, and the row where their rectangle began.
    struct Stretch {
        int kind = 0;
        int left = 0;
        int right = 0;
        int top = 0;

        auto operator<=>(const Stretch &) const = default;
    };
    /// By the column of chunks that holds their left edge.
    using Bands = std::vector<std::vector<PaintedObject>>;

    MergedObjects(const Raster &cells, Meanings &meanings);

    /// `cells` already has the patch. Returns the bands whose objects changed.
    std::set<int> apply(const Raster &cells, const RasterPatch &patch);

    /// In no particular order.
    [[nodiscard]] std::vector<PaintedObject> inBand(int band) const;
    [[nodiscard]] std::optional<PaintedObject> covering(QPoint cell, int kind) const;

private:
    /// What sweeping one row of chunks gives.
    struct Strip {
        Bands finished;
        std::vector<Stretch> growing;
    };

    [[nodiscard]] bool holdsMerged(const Chunk &chunk) const;
    [[nodiscard]] Strip sweep(const Raster &cells, int chunkRow) const;

    Meanings *m_meanings;
    std::vector<Strip> m_strips; ///< None if no entry merges.
};

} // namespace tw
