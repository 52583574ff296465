#pragma once

#include "core/project/level_listing.h"

namespace tw {

/// `entry` is an index in the cells' legend.
bool usesEntry(const MatchedCells &cells, int entry);
CellSet cellsUsingEntry(const MatchedCells &cells, int entry);

/// The image with an entry's cells painted in `key` of the legend `after`. A pattern keeps each cell's own numbers.
CellImage withEntryRepainted(const MatchedCells &before, int entry, const Legend &after, const ColorKey &key);

/// The levels that may share a legend with this one: those of its project, and those beside it.
std::vector<ListedLevel> levelsAround(const QString &levelPath);
/// The board files with this legend, of the level's project and beside it.
QStringList boardsAround(const QString &levelPath, const QString &legendPath);
/// What the other level files around this level name, by their canonical paths.
QStringList filesOfLevelsAround(const QString &levelPath);
/// The paths of those levels that have cells of the entry on disk, in a layer whose legend is the matcher's file.
Result<QStringList> levelsUsingEntry(const std::vector<ListedLevel> &levels, const MatcherPtr &matcher, int entry,
                                     Progress &progress);

} // namespace tw
