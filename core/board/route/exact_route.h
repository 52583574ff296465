#pragma once

#include "core/board/route/route.h"

namespace tw {

constexpr int largestExactRoute = 12;

/// Held and Karp's dynamic programme. Of equally short routes it takes a clockwise one, then the earliest start.
Route exactRoute(const RouteRequest &request);

} // namespace tw
