#pragma once

#include "core/board/squares/squares.h"

namespace tw {

/// What the route of freshly placed squares depends on. Its indices count the squares of the path.
RouteRequest routeRequest(const BoardResult &placed);

/// Whether the route is a sorted list, which begins at its start and wraps around.
bool listsRoute(const BoardOptions &options);

/// Whether routing takes a search, which is the slow part.
bool searchesRoute(const BoardOptions &options);

/// Puts the path of freshly placed squares in walking order. `known` spares the search: it is the answer to the same
/// request.
Status routeSquares(const Board &board, BoardResult &placed, Progress &progress, const Route *known = nullptr);

} // namespace tw
