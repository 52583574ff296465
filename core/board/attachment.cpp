#include "core/board/attachment.h"

#include "core/board/route/point_index.h"

#include <algorithm>

namespace tw {

std::vector<int> attachPlaces(std::span<const QPoint> places, std::span<const QPoint> targets)
{
    std::vector<int> attached(places.size(), -1);
    if (places.empty())
        return attached;
    const PointIndex index(targets);
    std::optional<double> reach;
    std::vector<std::tuple<double, int, int>> claims;
    for (int place = 0; place < std::ssize(places); ++place) {
        // Several, since squares may lie on top of each other.
        const std::vector<int> nearest = index.nearest(places[place], 4);
        for (const int target : nearest) {
            const double distance = distanceBetween(places[place], targets[target]);
            if (targets[target] != targets[nearest.front()])
                continue;
            if (distance > 0 && !reach)
                reach = index.medianSpacing() / 2;
            if (distance <= reach.value_or(0))
                claims.emplace_back(distance, place, target);
        }
    }
    std::ranges::sort(claims);
    std::vector<bool> taken(targets.size());
    for (const auto &[distance, place, target] : claims) {
        if (attached[place] < 0 && !taken[target]) {
            attached[place] = target;
            taken[target] = true;
        }
    }
    return attached;
}

std::vector<int> attachCorrections(const std::vector<Correction> &corrections, const std::vector<Marker> &markers)
{
    std::vector<QPoint> centers(markers.size());
    std::ranges::transform(markers, centers.begin(), [](const Marker &marker) { return centerOf(marker.box); });
    std::vector<QPoint> places;
    for (const Correction &correction : corrections) {
        if (!correction.addedSize)
            places.push_back(correction.at);
    }
    const std::vector<int> changed = attachPlaces(places, centers);
    std::vector<bool> taken(markers.size());
    for (const int marker : changed) {
        if (marker >= 0)
            taken[marker] = true;
    }
    const PointIndex index(places.size() < corrections.size() ? std::span(centers) : std::span<QPoint>());
    std::vector<int> attached;
    auto nextChanged = changed.begin();
    for (const Correction &correction : corrections) {
        attached.push_back(correction.addedSize ? -1 : *nextChanged++);
        if (!correction.addedSize)
            continue;
        for (const int marker : index.nearest(correction.at, 1)) {
            const bool same = markers[marker].box.contains(correction.at) && markers[marker].color == correction.color;
            if (same && !taken[marker]) {
                attached.back() = marker;
                taken[marker] = true;
            }
        }
    }
    return attached;
}

std::vector<QPoint> placesOf(const std::vector<OrderRun> &order)
{
    std::vector<QPoint> places;
    for (const OrderRun &run : order)
        places.insert(places.end(), run.begin(), run.end());
    return places;
}

} // namespace tw
