#pragma once

#include "core/level/loaded_level.h"

namespace tw {

/// A diagnostic, and what a fix for it needs to know.
struct LevelProblem {
    Diagnostic diagnostic;
    std::optional<QRgb> unknownColor;
    int entry = -1; ///< The nearest to an unknown colour, or the one whose `min` or `max` is broken.
};

/// Unknown colours, commonest first, then broken `min` and `max` rules.
std::vector<LevelProblem> findLevelProblems(const MatchedCells &level);
Diagnostics levelDiagnostics(const LoadedLevel &level);

} // namespace tw
