#pragma once

#include "core/board/markers/marker.h"
#include "core/board/regions/label_map.h"

#include <QPoint>

#include <vector>

namespace tw {

/// The widest border that two regions are neighbours across.
constexpr int widestBorder = 8;

/// Each region's neighbours, outlines and bounds. Islands run clockwise on screen, and holes the other way.
std::vector<RegionShape> regionShapes(const LabelMap &map);

bool isHole(const QPolygon &outline);

/// The pixel of each region that is furthest from any outside it. Of several, the one nearest to its entry in
/// `middles`.
std::vector<QPoint> deepestPoints(const LabelMap &map, const std::vector<QPoint> &middles);

} // namespace tw
