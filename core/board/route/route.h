#pragma once

#include "core/base/progress.h"

#include <QPoint>

#include <span>
#include <vector>

namespace tw {

/// Indices of points, in walking order.
using Route = std::vector<int>;

struct RouteRequest {
    std::vector<QPoint> points; ///< In reading order, which settles ties.
    bool closed = false;
    int start = -1;
    /// Per point, the one that must come straight after it, or -1. No point follows two, and there is no cycle.
    std::vector<int> next;
    int end = -1; ///< Of an open route; never its start.

    bool operator==(const RouteRequest &) const = default;
};

/// The shortest route for up to 12 points, and close to it for more. The same on every platform.
Result<Route> shortestRoute(RouteRequest request, Progress &progress);

/// Row by row, back and forth, as on a snakes-and-ladders board, from the corner nearest to `from`.
Route backAndForth(std::span<const QPoint> points, QPoint from);

/// Moves each run of linked points to where its first point is.
Route withLinksKept(const Route &route, const std::vector<int> &next);

double routeLength(std::span<const QPoint> points, const Route &route, bool closed);

} // namespace tw
