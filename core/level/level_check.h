#pragma once

#include "core/level/loaded_level.h"

namespace tw {

/// A diagnostic, and what a fix for it needs to know.
struct LevelProblem {
    Diagnostic diagnostic;
    std::optional<QRgb> unknownColor;
    int entry = -1;    ///< The nearest to an unknown colour, or the one whose `min` or `max` is broken.
    LayerId layer = 0; ///< Whose legend `entry` is of; 0 for the level as a whole.
    std::optional<ObjectId> object;
};

/// Unknown colours, commonest first, then broken `min` and `max` rules.
std::vector<LevelProblem> findLevelProblems(const MatchedCells &level);
/// The same for every cell layer, where layers that share a legend share its counts; then missing files and wrong
/// fields.
std::vector<LevelProblem> findLevelProblems(const LoadedLevel &level);
Diagnostics levelDiagnostics(const LoadedLevel &level);

} // namespace tw
