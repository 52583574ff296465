#pragma once

#include "core/formats/loaded_world.h"
#include "core/project/project_contents.h"

namespace tw {

/// A level that the project places.
struct PlacedLevel {
    WorldPosition position;
    QString path;
};

/// In level order.
std::vector<PlacedLevel> placedLevels(const Project &project, const std::vector<ListedLevel> &levels);
/// Warns of names in the world that no level has.
Diagnostics unknownWorldNames(const Project &project, const std::vector<ListedLevel> &levels);

/// Reads the levels and warns of overlaps. There is no world if one of them fails, or has another grid or cell size.
std::optional<LoadedWorld> loadWorld(const QString &projectPath, const std::vector<PlacedLevel> &placed,
                                     const LevelSupply &supply, int jobs, Outcome &outcome, Progress &progress);

} // namespace tw
