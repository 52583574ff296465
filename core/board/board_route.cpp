#include "core/board/board_route.h"

#include "core/base/tr.h"
#include "core/board/route/track_walk.h"
#include "core/board/warning_group.h"

#include <algorithm>
#include <numeric>

namespace tw {
namespace {

Status sortByOrderField(const Board &board, BoardResult &placed, Route &route)
{
    std::vector<const Json *> numbers;
    for (const int index : placed.path) {
        const Square &square = placed.squares[index];
        const auto own = placed.ownFields.find(square.correction);
        const Json &properties = own != placed.ownFields.end() && own->second.contains("order")
                                     ? own->second
                                     : placed.typeOf(square).properties;
        const auto number = properties.find("order");
        if (number == properties.end() || !number->is_number())
            return fail(board.name(), Tr::tr("the square at %1 has no order number").arg(placeText(square.position)),
                        Tr::tr("add a field such as order=a, or choose another route"));
        numbers.push_back(&*number);
    }
    std::ranges::stable_sort(route, {}, [&](int stop) { return numbers[stop]->get<double>(); });
    WarningGroup repeats(placed.warnings, board.name());
    for (size_t i = 1; i < route.size(); ++i) {
        const Square &first = placed.squares[placed.path[route[i - 1]]];
        const Square &second = placed.squares[placed.path[route[i]]];
        if (*numbers[route[i]] == *numbers[route[i - 1]])
            repeats.add(second.center(), Tr::tr("the order number %1 is repeated, at %2 and %3")
                                             .arg(displayText(*numbers[route[i]]), placeText(first.position),
                                                  placeText(second.position)));
    }
    return {};
}

Result<Route> listedRoute(const Board &board, BoardResult &placed)
{
    const RouteRequest request = routeRequest(placed);
    Route route(placed.path.size());
    std::iota(route.begin(), route.end(), 0);
    if (board.options.routeKind() == RouteKind::Order)
        TW_TRY(sortByOrderField(board, placed, route));
    route = withLinksKept(route, request.next);
    if (request.start >= 0)
        std::ranges::rotate(route, std::ranges::find(route, request.start));
    return route;
}

/// Where a square is in the path before that is routed; -1 for none, and for one off the path.
int stopInList(const BoardResult &placed, int square)
{
    if (square < 0 || !placed.squares[square].onPath)
        return -1;
    return static_cast<int>(std::ranges::lower_bound(placed.path, square) - placed.path.begin());
}

Route routeAlongTrack(const Board &board, BoardResult &placed)
{
    std::vector<std::pair<int, int>> hops;
    for (const PlacedLink &link : placed.links) {
        if (link.isDrawn && placed.squares[link.from].onPath && placed.squares[link.to].onPath)
            hops.emplace_back(stopInList(placed, link.from), stopInList(placed, link.to));
    }
    const RouteRequest request = routeRequest(placed);
    const TrackWalk walk = walkTrack(request, hops);
    placed.closed = placed.closed || walk.isRing;
    WarningGroup gaps(placed.warnings, board.name());
    std::vector<int> pinned = request.next;
    std::ranges::sort(pinned);
    for (const int stop : walk.restarts) {
        const Square &square = placed.squares[placed.path[stop]];
        if (!std::ranges::binary_search(pinned, stop) && square.marker >= 0)
            gaps.add(square.center(),
                     Tr::tr("no line joins the square at %1 to those before it").arg(placeText(square.position)),
                     Tr::tr("close the gap in the track, or take the square off the path"));
    }
    return withLinksKept(walk.route, request.next);
}

} // namespace

RouteRequest routeRequest(const BoardResult &placed)
{
    RouteRequest request{placed.positionsOf(placed.path), placed.closed, stopInList(placed, placed.start)};
    request.end = stopInList(placed, placed.end);
    request.next.reserve(placed.path.size());
    for (const int index : placed.path)
        request.next.push_back(stopInList(placed, placed.squares[index].next));
    return request;
}

bool listsRoute(const BoardOptions &options)
{
    return options.routeKind() == RouteKind::Scan || options.routeKind() == RouteKind::Order;
}

bool searchesRoute(const BoardOptions &options)
{
    return !listsRoute(options) && !options.scan.lines && !options.scan.regions;
}

Status routeSquares(const Board &board, BoardResult &placed, Progress &progress, const Route *known)
{
    if (placed.regions)
        return {};
    Result<Route> route = listsRoute(board.options)       ? listedRoute(board, placed)
                          : !searchesRoute(board.options) ? routeAlongTrack(board, placed)
                          : known                         ? *known
                                                          : shortestRoute(routeRequest(placed), progress);
    TW_TRY(route);
    for (int &stop : *route)
        stop = placed.path[stop];
    if (board.options.reverse && !route->empty())
        std::reverse(route->begin() + (placed.closed ? 1 : 0), route->end());
    placed.path = std::move(*route);
    return {};
}

} // namespace tw
