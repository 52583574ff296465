#pragma once

#include "core/board/route/route.h"

#include <utility>
#include <vector>

namespace tw {

struct TrackWalk {
    Route route;
    bool isRing = false;
    /// The points at which it goes on without a link, because the track is in pieces.
    std::vector<int> restarts;
};

/// Walks along links between points: a chain from its first end, a ring clockwise from its first point, and the arms of
/// a fork one after another, before the point where they meet. The request's `next` is not looked at.
TrackWalk walkTrack(const RouteRequest &request, const std::vector<std::pair<int, int>> &links);

} // namespace tw
