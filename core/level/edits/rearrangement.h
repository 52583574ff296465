#pragma once

#include "core/legend/matcher.h"
#include "core/level/cells/clip.h"
#include "core/level/level_object.h"

namespace tw {

/// A move, a flip or a turn of some cells, and of the objects that go with them.
struct Rearrangement {
    enum class Kind { Move, FlipAcross, FlipDown, TurnRight, TurnLeft };

    Kind kind = Kind::Move;
    QPoint from; ///< A move is the step that takes this cell
    QPoint to;   ///< to this one.

    /// Pieces of entries with `flips` turn too, for which the palette of `image` may grow.
    [[nodiscard]] Clip ofCells(const Clip &clip, const Grid &grid, ImageInfo &image, const Matcher &matcher) const;
    /// Turns the pieces alone, each where it is.
    [[nodiscard]] Raster ofPieces(const Raster &cells, ImageInfo &image, const Matcher &matcher) const;
    /// For an object on cells that lay within `before` and now lie within `after`.
    void applyTo(LevelObject &object, const ObjectType *type, const Grid &grid, const QRect &before,
                 const QRect &after) const;
};

} // namespace tw
