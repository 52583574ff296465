#pragma once

#include "core/project/level_listing.h"
#include "core/project/plan/plan.h"

namespace tw {

/// Adds what these levels are made from to the plan's inputs.
void addLevelInputs(Plan &plan, const std::vector<ListedLevel> &levels, const LevelLoader &loader);

/// A step for each level. A target that is no folder takes one level.
void addLevelSteps(Plan &plan, const std::vector<ListedLevel> &levels, const ExportOrder &order,
                   const LevelSupply &supply);
/// One step that writes all as a JSON array, or nothing if any is stopped. `source` is what lists them.
void addLevelArrayStep(Plan &plan, const QString &source, const std::vector<ListedLevel> &levels,
                       const ExportOrder &order, const LevelSupply &supply);

/// The `level` command and the editor's folder export.
Plan planLevel(const QString &path, const ExportOrder &order);
Plan planLevelFolder(const QString &folder, const ExportOrder &order);

} // namespace tw
