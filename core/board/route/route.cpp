#include "core/board/route/route.h"

#include "core/board/route/exact_route.h"
#include "core/board/route/first_tour.h"
#include "core/board/route/tour_search.h"

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

/// Twice the area that the route encloses; positive if it runs clockwise on screen.
qint64 windingOf(std::span<const QPoint> points, const Route &route)
{
    qint64 area = 0;
    for (size_t i = 1; i + 1 < route.size(); ++i)
        area += turnAround(points[route[0]], points[route[i]], points[route[i + 1]]);
    return area;
}

void beginAt(Route &route, int first)
{
    std::ranges::rotate(route, std::ranges::find(route, first));
}

/// An open route round a ring is as short with its gap at any hop of the gap's length. This picks the clockwise one
/// that starts first.
Route bestOfEqualOpenings(const RouteRequest &request, Route route)
{
    const std::vector<QPoint> &points = request.points;
    const qint64 gap = squaredDistance(points[route.front()], points[route.back()]);
    const qint64 winding = windingOf(points, route);
    const int count = static_cast<int>(route.size());
    std::optional<std::tuple<bool, int, bool>> best;
    for (int i = 0; i < count; ++i) {
        for (const bool backwards : {false, true}) {
            const int first = route[i];
            const int last = route[(i + (backwards ? 1 : count - 1)) % count];
            const bool allowed = request.start >= 0 ? first == request.start : first < last;
            const std::tuple choice((backwards ? -winding : winding) <= 0, first, backwards);
            if (allowed && squaredDistance(points[first], points[last]) == gap && (!best || choice < *best))
                best = choice;
        }
    }
    if (std::get<2>(*best))
        std::ranges::reverse(route);
    beginAt(route, std::get<1>(*best));
    return route;
}

/// Nothing follows a fixed end, and pins may not rush from the start to it past other points.
void freeTheEnd(RouteRequest &request)
{
    request.next[request.end] = -1;
    int last = request.start;
    qsizetype pinned = 2;
    for (; last >= 0 && request.next[last] != request.end; last = request.next[last])
        ++pinned;
    if (last >= 0 && pinned < std::ssize(request.points))
        request.next[last] = -1;
}

Result<Route> searchRoute(const RouteRequest &request, Progress &progress)
{
    const bool linked = std::ranges::any_of(request.next, [](int next) { return next >= 0; });
    const TourGraph graph(request);
    Result<Route> tour = improveTour(graph, firstTour(graph), progress);
    TW_TRY(tour);
    Route &route = *tour;
    if (!request.closed) {
        beginAt(route, graph.gap());
        route.erase(route.begin());
        return linked || request.end >= 0 ? route : bestOfEqualOpenings(request, route);
    }
    if (!linked && windingOf(request.points, route) < 0)
        std::ranges::reverse(route);
    beginAt(route, request.start);
    return route;
}

} // namespace

Result<Route> shortestRoute(RouteRequest request, Progress &progress)
{
    if (request.points.empty())
        return Route();
    request.next.resize(request.points.size(), -1);
    if (request.closed)
        request.start = std::max(request.start, 0);
    else if (request.start >= 0)
        std::ranges::replace(request.next, request.start, -1);
    if (request.end >= 0)
        freeTheEnd(request);
    if (std::ssize(request.points) <= largestExactRoute)
        return exactRoute(request);
    return searchRoute(request, progress);
}

Route backAndForth(std::span<const QPoint> points, QPoint from)
{
    Route route(points.size());
    std::iota(route.begin(), route.end(), 0);
    if (route.empty())
        return route;
    const auto [left, right] = std::ranges::minmax_element(points, {}, &QPoint::x);
    const auto [top, bottom] = std::ranges::minmax_element(points, {}, &QPoint::y);
    const int down = 2 * from.y() <= top->y() + bottom->y() ? 1 : -1;
    int across = 2 * from.x() <= left->x() + right->x() ? 1 : -1;
    std::ranges::stable_sort(route, {}, [&](int point) { return down * points[point].y(); });
    // Markers placed by hand are never quite level.
    const double slack = PointIndex(points).medianSpacing() / 2;
    for (auto row = route.begin(); row != route.end(); across = -across) {
        const auto end = std::find_if(
            row, route.end(), [&](int point) { return std::abs(points[point].y() - points[*row].y()) > slack; });
        std::ranges::stable_sort(row, end, {}, [&](int point) { return across * points[point].x(); });
        row = end;
    }
    return route;
}

Route withLinksKept(const Route &route, const std::vector<int> &next)
{
    std::vector<bool> follows(next.size());
    for (const int point : next) {
        if (point >= 0)
            follows[point] = true;
    }
    Route kept;
    for (const int first : route) {
        for (int point = follows[first] ? -1 : first; point >= 0; point = next[point])
            kept.push_back(point);
    }
    return kept;
}

double routeLength(std::span<const QPoint> points, const Route &route, bool closed)
{
    double length = closed && !route.empty() ? distanceBetween(points[route.back()], points[route.front()]) : 0;
    for (size_t i = 1; i < route.size(); ++i)
        length += distanceBetween(points[route[i - 1]], points[route[i]]);
    return length;
}

} // namespace tw
