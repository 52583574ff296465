#pragma once

#include "core/level/loaded_level.h"

#include <QRect>

namespace tw {

/// A level's place in the world, in cells.
struct WorldPlace {
    QString name;
    QRect cells;
};

enum class WorldSide { North, East, South, West };

struct WorldNeighbour {
    int place = 0;
    WorldSide side = WorldSide::North;

    bool operator==(const WorldNeighbour &) const = default;
};

/// The places that share a stretch of edge with this one, in their order.
std::vector<WorldNeighbour> neighboursInWorld(const std::vector<WorldPlace> &places, int place);
/// "north", "east", "south" or "west".
const char *worldSideName(WorldSide side);

/// The placed levels of a project, in level order. They share a grid and a cell size.
struct LoadedWorld {
    QString path; ///< The project file.
    std::vector<WorldPlace> places;
    std::vector<LoadedLevel> levels; ///< One for each place.
};

} // namespace tw
