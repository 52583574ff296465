#pragma once

#include "core/play/move_graph.h"
#include "core/play/player.h"

#include <vector>

namespace tw {

/// What a search found.
struct Verdict {
    std::vector<QPoint> route;             ///< Empty if the level cannot be completed.
    std::vector<PlayerInput> inputs;       ///< One a tick, which take the player along the route.
    std::vector<bool> reached;             ///< The cells that the player can touch, by Course::indexOf().
    std::vector<QPoint> traps;             ///< In reading order.
    std::vector<CourseTarget> unreachable; ///< By x and then y.

    [[nodiscard]] bool completable() const { return !route.empty(); }
};

/// Needs a start. Fails if it gives up or is cancelled.
Result<Verdict> searchCourse(const Course &course, const SearchLimits &limits = {});

QByteArray verdictJson(const Verdict &verdict);
/// No way to a goal, what is out of reach, and traps.
Diagnostics verdictWarnings(const Course &course, const Verdict &verdict);

/// The same for `check` and `build`: nothing for a level without `play`, a start or a goal.
Diagnostics playWarnings(const LoadedLevel &level, Progress *progress = nullptr);

} // namespace tw
