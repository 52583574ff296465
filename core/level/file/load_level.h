#pragma once

#include "core/level/loaded_level.h"

#include <functional>

namespace tw {

using MatcherPtr = std::shared_ptr<const Matcher>;

/// Where a level's images and legends come from. Whatever is left empty is read from disk.
struct LevelSources {
    QString legendPath;        ///< Replaces the level's legend, but not a layer's own.
    LegendOverrides overrides; ///< For legends read from disk.
    /// The legend of a level that names none; by default findLegend().
    std::function<Result<QString>(const QString &levelPath)> findLegend;
    /// Asked once for each path.
    std::function<Result<MatcherPtr>(const QString &path)> legend;
    /// `scale` is that of the layer's legend.
    std::function<Result<CellImage>(const CellLayer &layer, int scale)> image;
    Progress *progress = nullptr;
};

/// Reads a level file or a bare image, with its images and legends.
Result<LoadedLevel> loadLevel(const QString &path, const LevelSources &sources, Diagnostics &warnings);
/// The same for a stack that was read already. Layers that have their image keep it.
Result<LoadedLevel> loadLevel(Level level, const QString &path, const LevelSources &sources, Diagnostics &warnings);

/// A layer's image from disk.
Result<CellImage> readLayerImage(const CellLayer &layer, int scale, Diagnostics &warnings,
                                 Progress *progress = nullptr);

/// Refuses a cell layer of another size than the main one, unless its own legend sets another `cell`.
Status checkLayerSizes(const LoadedLevel &level);

} // namespace tw
