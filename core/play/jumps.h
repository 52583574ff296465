#pragma once

#include "core/play/platformer.h"

#include <QPolygonF>

#include <vector>

namespace tw {

/// What one jump from a cell can do, for sizing a gap by eye.
struct Jumps {
    QPoint from;
    std::vector<QPolygonF> arcs;  ///< Of the longest jump each way, through the player's middle, in cells.
    std::vector<QPoint> landings; ///< The cells on which a jump can end.
};

/// From the floor at or shortly below a cell, with every door open. Nothing if there is no such floor.
std::optional<Jumps> jumpsFrom(const Platformer &platformer, QPoint cell);

} // namespace tw
