#pragma once

#include "core/board/route/tour_graph.h"

namespace tw {

/// A fair tour to improve on, in which linked nodes are side by side.
Route firstTour(const TourGraph &graph);

} // namespace tw
