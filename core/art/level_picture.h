#pragma once

#include "core/art/view/resolved_level.h"

#include <limits>

namespace tw {

/// The size that art is drawn at. It errs on the large side, so that no seams open.
QSize scaledArtSize(QSize size, double scale, const GridStyle &grid);

/// A cell's shape at this size, with hard edges.
Sprite cellShape(const Projection &grid, QSize size);

/// Gives a piece at this size and then turned, or null while it is not to be had.
using SpriteSupply = std::function<const Sprite *(const ArtPiece &piece, QSize size, int turn)>;

struct DrawOptions {
    double scale = 1;
    /// The names of the only layers to draw, hidden or not and without the background. Empty for the visible ones.
    QStringList layers;
    std::optional<LayerId> undimmed; ///< If set, all other layers are dimmed.
    /// Where a layer is drawn, if not at its `offset`: a canvas adds its parallax.
    std::function<QPoint(const LevelLayer &)> shiftOf;
    qint64 time = 0; ///< Of animations, in milliseconds.
    /// Once this many pixels of art are drawn, cells are drawn in their colours.
    qint64 mostPixels = std::numeric_limits<qint64>::max();

    [[nodiscard]] bool shows(const LevelLayer &layer) const
    {
        return layers.isEmpty() ? layer.visible : layers.contains(layer.name);
    }
    [[nodiscard]] QPoint offsetOf(const LevelLayer &layer) const { return shiftOf ? shiftOf(layer) : layer.offset; }
};

/// What is animated in a drawing.
struct DrawnMotion {
    QRectF area;                                     ///< In the level's picture; empty if nothing is.
    int untilNext = std::numeric_limits<int>::max(); ///< Milliseconds until some of it changes.
};

/// Draws the art view onto a clear picture whose top-left corner is at `origin` of the whole, scaled one. The work is
/// in proportion to that picture, not to the level.
DrawnMotion drawLevel(QImage &picture, QPoint origin, const ResolvedLevel &level, const DrawOptions &options,
                      const SpriteSupply &supply);

/// The size of the whole picture, or a refusal with advice if that is past the limits.
Result<QSize> levelPictureSize(const ResolvedLevel &level, double scale = 1);
/// A height for bands of it, so that tall art is not fetched for many of them.
int levelBandHeight(const ResolvedLevel &level, double scale = 1);

/// A part of the whole, scaled picture, waiting for all its art. Any thread may call it.
Result<QImage> renderLevel(const ResolvedLevel &level, const QRect &area, const DrawOptions &options = {});

} // namespace tw
