#pragma once

#include "core/board/route/tour_graph.h"

namespace tw {

/// Shortens a tour by a fixed amount of seeded search. The result walks every link forwards.
Result<Route> improveTour(const TourGraph &graph, Route tour, Progress &progress);

} // namespace tw
