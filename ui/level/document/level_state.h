#pragma once

#include "core/level/level.h"
#include "ui/document/change.h"

namespace tw {

using Selection = std::shared_ptr<const CellSet>;

/// What an undo step restores. It is cheap to copy.
struct LevelState {
    Level level;
    LayerId activeLayer = 0;
    Selection selection = std::make_shared<const CellSet>();
    std::vector<ObjectId> selectedObjects;
};

/// Whether every cell shows the same. Spare colours that a tool added to the palette are no edit.
bool looksTheSame(const CellImage &image, const CellImage &earlier);

/// Without its images and their paths, and without the counters of ids, which undo never takes back.
Level withoutImages(Level level);

/// As narrow as they can be told cheaply. None if the two are the same.
std::vector<Change> changesBetween(const Level &before, const Level &after);

} // namespace tw
