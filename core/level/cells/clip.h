#pragma once

#include "core/grid/grid.h"
#include "core/level/cells/raster.h"

#include <optional>

namespace tw {

/// Cells lifted from a level, for moving, pasting and stamping. On any grid they keep their shape on screen.
struct Clip {
    Raster cells;
    CellSet mask;                ///< Which of `cells` count.
    QPoint corner;               ///< Where `cells` lie in the level, which they may overhang.
    std::optional<QPoint> pivot; ///< Of the last turn on pushed lines, so that turning on or back does not shift them.

    static Clip of(const Raster &raster, const CellSet &selection);

    [[nodiscard]] bool isEmpty() const { return mask.isEmpty(); }
    [[nodiscard]] QRect area() const { return {corner, cells.size()}; }
    [[nodiscard]] QPoint middle() const { return corner + QPoint((cells.width() - 1) / 2, (cells.height() - 1) / 2); }
    /// The cells of the level that it covers.
    [[nodiscard]] CellSet covered() const { return mask.translated(corner); }

    /// By the step that takes cell `from` to cell `to`.
    [[nodiscard]] Clip moved(const Grid &grid, QPoint from, QPoint to) const;
    /// About its own middle.
    [[nodiscard]] Clip flipped(const Grid &grid, Qt::Orientation direction) const;
    /// About the middle of the level.
    [[nodiscard]] Clip mirrored(const Grid &grid, Qt::Orientation direction) const;
    /// A quarter turn, or a sixth on a hex grid.
    [[nodiscard]] Clip rotated(const Grid &grid, bool clockwise) const;

    void pasteInto(Raster &raster) const;
};

} // namespace tw
