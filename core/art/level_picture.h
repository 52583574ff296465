#pragma once

#include "core/art/level_art.h"

namespace tw {

/// The size that art is drawn at, for a `scale` of at most 1. It errs on the large side, so that no seams open.
QSize scaledArtSize(QSize size, double scale, const GridStyle &grid);

/// A cell's shape at this size, with hard edges.
Sprite cellShape(const Grid &grid, QSize size);

/// Gives a piece at its scaledArtSize(), or null to have the cell drawn in its colour.
using SpriteSupply = std::function<const Sprite *(int piece)>;

/// Draws the art view, reduced by `scale`, onto a clear picture whose top-left corner is at `origin` of the whole.
/// The work is in proportion to that picture, not to the level.
void drawLevel(QImage &picture, QPoint origin, double scale, LevelArt &art, const Raster &cells,
               const SpriteSupply &supply);

/// Refuses a picture past the limits, with advice. `file` is for messages.
Status checkLevelPicture(const LevelArt &art, QSize levelSize, const QString &file);

/// The whole art view at full size.
Result<QImage> renderLevel(LevelArt &art, const Raster &cells, const QString &file, Progress &progress);

} // namespace tw
