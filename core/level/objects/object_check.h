#pragma once

#include "core/level/level_check.h"

namespace tw {

/// Fields of the wrong type, out of range or missing, and references that lead nowhere, in placed and painted objects
/// and in the level's properties. References into other levels are the project's to check.
std::vector<LevelProblem> findObjectProblems(const LoadedLevel &level);

} // namespace tw
