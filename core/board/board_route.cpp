#include "core/board/board_route.h"

#include "core/base/tr.h"
#include "core/board/route/point_index.h"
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
        const Json &properties = placed.typeOf(square).properties;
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
    const RouteRequest request = routeRequest(board, placed);
    Route route(placed.path.size());
    std::iota(route.begin(), route.end(), 0);
    if (board.options.routeKind() == RouteKind::Order)
        TW_TRY(sortByOrderField(board, placed, route));
    route = withLinksKept(route, request.next);
    if (request.start >= 0)
        std::ranges::rotate(route, std::ranges::find(route, request.start));
    return route;
}

} // namespace

RouteRequest routeRequest(const Board &board, const BoardResult &placed)
{
    RouteRequest request{placed.positionsOf(placed.path), placed.closed};
    for (const int index : placed.path) {
        const int next = placed.squares[index].next;
        request.next.push_back(next < 0 ? -1 : std::ranges::lower_bound(placed.path, next) - placed.path.begin());
    }
    if (board.options.start && !request.points.empty()) {
        const auto distance = [&](QPoint point) { return squaredDistance(point, *board.options.start); };
        request.start = std::ranges::min_element(request.points, {}, distance) - request.points.begin();
    }
    return request;
}

bool searchesRoute(const BoardOptions &options)
{
    return options.routeKind() == RouteKind::Open || options.routeKind() == RouteKind::Loop;
}

Status routeSquares(const Board &board, BoardResult &placed, Progress &progress, const Route *known)
{
    Result<Route> route = !searchesRoute(board.options) ? listedRoute(board, placed)
                          : known                       ? *known
                                                        : shortestRoute(routeRequest(board, placed), progress);
    TW_TRY(route);
    for (int &stop : *route)
        stop = placed.path[stop];
    if (board.options.reverse && !route->empty())
        std::reverse(route->begin() + (placed.closed ? 1 : 0), route->end());
    placed.path = std::move(*route);
    return {};
}

} // namespace tw
