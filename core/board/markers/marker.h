#pragma once

#include "core/base/diagnostic.h"

#include <QPolygon>
#include <QRect>
#include <QRgb>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace tw {

constexpr int autoTolerance = -1;

struct ScanOptions {
    std::optional<QRgb> background;
    std::optional<int> tolerance; ///< Or autoTolerance. Without it, 0 for a lossless file and auto for a lossy one.
    bool pixels = false;
    int minArea = 1;
    std::optional<QRgb> lines; ///< The colour of the track, or of the borders between regions.
    bool regions = false;

    bool operator==(const ScanOptions &) const = default;
};

/// A patch of a point map that is not background.
struct Marker {
    QRect box;
    QRgb color = 0;
    int paletteIndex = -1;
    qint64 area = 1;
    std::optional<QRgb> secondColor; ///< A clearly different one, on over a quarter of the area.
    int patches = 0;                 ///< Its colours that cover many pixels, if some are clearly different.
    QRgb darkestPatch = 0;           ///< The likeliest of those to be a drawn track.
};

/// All the pixels of one colour in a map of regions.
struct RegionShape {
    QRect bounds;
    std::vector<QPolygon> outlines; ///< Along pixel corners, one for each island and hole.
    std::vector<int> neighbours;    ///< Markers, ascending.
};

/// One for each marker.
using RegionShapes = std::shared_ptr<const std::vector<RegionShape>>;

/// What a point map holds.
struct Scan {
    QSize size;
    QRgb background = 0xFFFFFFFF;
    std::vector<Marker> markers;
    bool estimatedColors = false; ///< Compression blurred them, so a legend's nearest colour is the better guess.
    Diagnostics warnings;
    std::vector<std::pair<int, int>> track; ///< The markers that drawn lines join.
    RegionShapes regions;                   ///< Null unless the markers stand for regions.
};

/// The largest difference in any of the four channels.
constexpr int channelDistance(QRgb a, QRgb b)
{
    const auto gap = [](int left, int right) { return left > right ? left - right : right - left; };
    return std::max(
        {gap(qRed(a), qRed(b)), gap(qGreen(a), qGreen(b)), gap(qBlue(a), qBlue(b)), gap(qAlpha(a), qAlpha(b))});
}

/// Colours further apart than this are different to the eye, and not one colour's noise.
constexpr int clearDifference = 40;

/// The top-left corner plus half the size, rounded down, which QRect::center() is not.
constexpr QPoint centerOf(const QRect &box)
{
    return {box.x() + box.width() / 2, box.y() + box.height() / 2};
}

inline std::vector<QPoint> centersOf(const std::vector<Marker> &markers)
{
    std::vector<QPoint> centers(markers.size());
    std::ranges::transform(markers, centers.begin(), [](const Marker &marker) { return centerOf(marker.box); });
    return centers;
}

constexpr QRect boxAround(QPoint center, QSize size)
{
    return {center.x() - size.width() / 2, center.y() - size.height() / 2, size.width(), size.height()};
}

} // namespace tw
