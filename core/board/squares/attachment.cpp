#include "core/board/squares/attachment.h"

#include "core/board/route/point_index.h"

#include <QHash>

#include <algorithm>
#include <optional>
#include <tuple>

namespace tw {
namespace {

/// The usual case, which needs no index of the targets: each place is just where one of them is.
std::optional<std::vector<int>> attachExactly(std::span<const QPoint> places, std::span<const QPoint> targets)
{
    QHash<QPoint, int> wanted;
    for (int place = 0; place < std::ssize(places); ++place)
        wanted.insert(places[place], place);
    std::vector<int> attached(places.size(), -1);
    for (int target = 0; target < std::ssize(targets); ++target) {
        if (const int place = wanted.value(targets[target], -1); place >= 0 && attached[place] < 0)
            attached[place] = target;
    }
    return std::ranges::count(attached, -1) == 0 ? std::optional(attached) : std::nullopt;
}

std::vector<int> attachToRegions(const std::vector<Correction> &corrections, const Scan &scan)
{
    QHash<QRgb, int> regions;
    for (int marker = 0; marker < std::ssize(scan.markers) && !corrections.empty(); ++marker)
        regions.insert(scan.markers[marker].color, marker);
    std::vector<int> attached;
    attached.reserve(corrections.size());
    for (const Correction &correction : corrections)
        attached.push_back(correction.region && regions.contains(*correction.region) ? regions.take(*correction.region)
                                                                                     : -1);
    return attached;
}

} // namespace

std::vector<int> attachPlaces(std::span<const QPoint> places, std::span<const QPoint> targets)
{
    std::vector<int> attached(places.size(), -1);
    if (places.empty())
        return attached;
    if (std::optional<std::vector<int>> exact = attachExactly(places, targets))
        return std::move(*exact);
    const PointIndex index(targets);
    std::optional<double> reach;
    std::vector<std::tuple<double, int, int>> claims;
    for (int place = 0; place < std::ssize(places); ++place) {
        // Several, since squares may lie on top of each other.
        const std::vector<int> nearest = index.nearest(places[place], 4);
        for (const int target : nearest) {
            const double distance = distanceBetween(places[place], targets[target]);
            const double least = distanceBetween(places[place], targets[nearest.front()]);
            if (least > 0 && !reach)
                reach = index.medianSpacing() / 2;
            if (distance > reach.value_or(0))
                break;
            if (targets[target] == targets[nearest.front()])
                claims.emplace_back(distance, place, target);
            else if (distance <= 1.25 * least)
                attached[place] = betweenTwoTargets;
        }
    }
    std::ranges::sort(claims);
    std::vector<bool> taken(targets.size());
    for (const auto &[distance, place, target] : claims) {
        if (attached[place] == -1 && !taken[target]) {
            attached[place] = target;
            taken[target] = true;
        }
    }
    return attached;
}

std::vector<int> attachCorrections(const std::vector<Correction> &corrections, const Scan &scan)
{
    if (scan.regions || corrections.empty())
        return attachToRegions(corrections, scan);
    const std::vector<Marker> &markers = scan.markers;
    const std::vector<QPoint> centers = centersOf(markers);
    std::vector<QPoint> places;
    for (const Correction &correction : corrections) {
        if (!correction.addedSize && !correction.region)
            places.push_back(correction.at);
    }
    const std::vector<int> changed = attachPlaces(places, centers);
    std::vector<bool> taken(markers.size());
    for (const int marker : changed) {
        if (marker >= 0)
            taken[marker] = true;
    }
    // Looking through all the markers for a few added squares costs less than an index.
    const bool addsFew = corrections.size() - places.size() <= 32;
    const PointIndex index(addsFew ? std::span<const QPoint>() : std::span(centers));
    const auto nearestTo = [&](QPoint place) {
        if (!addsFew || centers.empty())
            return index.nearest(place, 1);
        const auto distance = [place](QPoint center) { return squaredDistance(center, place); };
        return std::vector{static_cast<int>(std::ranges::min_element(centers, {}, distance) - centers.begin())};
    };
    std::vector<int> attached;
    auto nextChanged = changed.begin();
    for (const Correction &correction : corrections) {
        attached.push_back(correction.addedSize || correction.region ? -1 : *nextChanged++);
        if (!correction.addedSize)
            continue;
        for (const int marker : nearestTo(correction.at)) {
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

MapFit fitToScan(const Board &board, const Scan &scan)
{
    if (board.markers.isEmpty() || scan.regions)
        return {};
    std::vector<QPoint> before;
    for (const KnownMarker &marker : board.markers) {
        if (!marker.region)
            before.push_back(marker.center);
    }
    return bestFit(before, centersOf(scan.markers));
}

Board movedBoard(Board board, const MapFit &fit)
{
    if (!fit.moves())
        return board;
    for (Correction &correction : board.corrections) {
        correction.at = fit.map(correction.at);
        if (correction.movedTo)
            correction.movedTo = fit.map(*correction.movedTo);
        if (QSize *size = correction.addedSize ? &*correction.addedSize : nullptr)
            *size = QSize(qRound(size->width() * fit.scale.x()), qRound(size->height() * fit.scale.y()))
                        .expandedTo({1, 1})
                        .boundedTo({limits::imageSide, limits::imageSide});
    }
    for (OrderRun &run : board.order)
        std::ranges::transform(run, run.begin(), [&fit](QPoint place) { return fit.map(place); });
    for (KnownMarker &marker : board.markers)
        marker.center = fit.map(marker.center);
    if (BoardOptions &options = board.options; options.start && options.startFollows.yes)
        options.start = fit.map(*options.start);
    if (BoardOptions &options = board.options; options.end && options.endFollows.yes)
        options.end = fit.map(*options.end);
    return board;
}

} // namespace tw
